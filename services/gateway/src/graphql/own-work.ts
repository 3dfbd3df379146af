import {
  type DocumentNode,
  getOperationAST,
  Kind,
  OperationTypeNode,
  type SelectionNode,
} from 'graphql';

const isMetaField = (selection: SelectionNode): boolean =>
  selection.kind === Kind.FIELD && selection.name.value.startsWith('__');

/**
 * Whether a valid document costs a read of its own, since no use case would count its work. Only a
 * query can introspect, also from a fragment. A mutation with a move in it must never need a read.
 */
export function countsAsRead(document: DocumentNode, operationName?: string | null): boolean {
  const definition = getOperationAST(document, operationName);
  if (!definition) return true;
  const { selections } = definition.selectionSet;
  return definition.operation === OperationTypeNode.QUERY
    ? selections.some((selection) => selection.kind !== Kind.FIELD || isMetaField(selection))
    : selections.every(isMetaField);
}
