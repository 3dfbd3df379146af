// What Postgres knows of the table `$1`. Each query gives rows of one column, `text`.

/** A `LIKE` would copy these too, but under other names than the migrations gave them. */
export const INDEXES = `
  SELECT CASE WHEN c.oid IS NULL THEN pg_get_indexdef(i.indexrelid)
    ELSE format('ALTER TABLE %s ADD CONSTRAINT %I %s', $1::text, conname, pg_get_constraintdef(c.oid))
    END AS text
  FROM pg_index i LEFT JOIN pg_constraint c ON (c.conindid, c.conrelid) = (i.indexrelid, i.indrelid)
  WHERE i.indrelid = $1::text::regclass ORDER BY i.indexrelid`;

/** Columns, checks and indexes: what a twin takes from its table when it is made. */
export const LAYOUT = `
  SELECT concat_ws(' ', $1::text, attname, format_type(atttypid, atttypmod), attcollation, attnotnull,
    pg_get_expr(adbin, adrelid)) AS text
  FROM pg_attribute LEFT JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum)
  WHERE attrelid = $1::text::regclass AND attnum > 0 AND NOT attisdropped
  UNION ALL
  SELECT concat_ws(' ', $1::text, conname, pg_get_constraintdef(oid)) FROM pg_constraint
  WHERE conrelid = $1::text::regclass
  UNION ALL
  SELECT pg_get_indexdef(indexrelid) FROM pg_index WHERE indrelid = $1::text::regclass`;

/** A view that is replaced keeps its grants, its comments and the views that stand on it. */
export const VIEWS = `
  SELECT format('CREATE OR REPLACE VIEW %s %s AS %s', oid::regclass,
    'WITH (' || array_to_string(reloptions, ', ') || ')', pg_get_viewdef(oid)) AS text
  FROM pg_class WHERE relkind = 'v' AND oid IN (
    SELECT ev_class FROM pg_rewrite r JOIN pg_depend d ON d.objid = r.oid
    WHERE d.classid = 'pg_rewrite'::regclass AND d.refobjid = $1::text::regclass)
  ORDER BY oid`;

/** Owner, storage options, grants, comment, triggers and statistics. */
export const FITTINGS = `
  WITH t AS (SELECT oid, relowner, reloptions, relacl FROM pg_class WHERE oid = $1::text::regclass)
  SELECT format('ALTER TABLE %s OWNER TO %s', $1::text, relowner::regrole) AS text FROM t
  UNION ALL
  SELECT format('ALTER TABLE %s SET (%s)', $1::text, array_to_string(reloptions, ', '))
  FROM t WHERE reloptions IS NOT NULL
  UNION ALL
  SELECT format('GRANT %s %s ON %s TO %s %s', privilege_type, place, $1::text,
    CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END,
    CASE WHEN is_grantable THEN 'WITH GRANT OPTION' END)
  FROM (
    SELECT '' AS place, relacl AS acl FROM t UNION ALL
    SELECT format('(%I)', attname), attacl FROM pg_attribute, t
    WHERE attrelid = t.oid AND NOT attisdropped) acls, aclexplode(acl)
  UNION ALL
  SELECT format('COMMENT ON TABLE %s IS %L', $1::text, obj_description(oid, 'pg_class')) FROM t
  UNION ALL
  SELECT pg_get_triggerdef(g.oid) FROM pg_trigger g, t WHERE tgrelid = t.oid AND NOT tgisinternal
  UNION ALL
  SELECT pg_get_statisticsobjdef(s.oid) FROM pg_statistic_ext s, t WHERE stxrelid = t.oid`;

/** All else that stands on it, such as a materialized view, a foreign key or a policy. */
export const OTHER_DEPENDENTS = `
  SELECT DISTINCT pg_describe_object(classid, objid, 0) AS text FROM pg_depend
  WHERE refclassid = 'pg_class'::regclass AND refobjid = $1::text::regclass
    AND classid <> ALL('{pg_class,pg_type,pg_attrdef,pg_trigger,pg_statistic_ext}'::regclass[])
    AND (classid, objid) NOT IN (
      SELECT tableoid, oid FROM pg_constraint WHERE contype <> 'f' UNION ALL
      SELECT r.tableoid, r.oid FROM pg_rewrite r JOIN pg_class v ON v.oid = ev_class WHERE relkind = 'v')`;
