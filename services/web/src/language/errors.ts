export const errorText = (error: unknown): string => (error as Error).message;
