import {
  type Download,
  type DownloadName,
  downloads,
  type Operation,
  type OperationName,
  operations,
} from '@crownhead/contracts';

export const declarations = Object.entries(operations) as [OperationName, Operation][];
export const downloadDeclarations = Object.entries(downloads) as [DownloadName, Download][];

export const isWrite = ({ route }: Pick<Operation, 'route'>): boolean => route.method !== 'GET';
