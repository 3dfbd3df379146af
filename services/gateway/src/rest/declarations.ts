import { type Operation, type OperationName, operations } from '@crownhead/contracts';

export const declarations = Object.entries(operations) as [OperationName, Operation][];

export const isWrite = ({ route }: Operation): boolean => route.method !== 'GET';
