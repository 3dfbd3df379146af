/** What the command that makes the analysts' login and the service that watches it agree on. */
export const SQL_LOGIN = {
  /** SQL for its name. Roles belong to a whole server, which may hold several installations. */
  name: "('reports_' || current_database())::name",
  /**
   * Its comment is this, and then its time limit in seconds. A role can change its own settings,
   * but not its comment.
   */
  comment: 'Reads the reports of Crownhead. Seconds allowed: ',
} as const;
