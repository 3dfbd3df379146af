import { type Answer, type Operation, type OperationName, operations } from '@crownhead/contracts';
import { refused } from '../dispatch/answered.js';
import type { Caller, UseCases } from '../dispatch/ports.js';
import { RefusalError } from '../rest/problems.js';
import type { Subscriptions } from './subscriptions.js';

/** What resolvers are given. One is made for each request. */
export interface Context {
  readonly calls: Calls;
  /** Absent over HTTP. */
  readonly subscriptions?: Subscriptions;
}

export function valueOf<Value>(answer: Answer<Value>): Value {
  if (answer.ok) return answer.value;
  throw new RefusalError(answer.refusal);
}

/** One request's calls to the use cases. The same read is made once, until something is written. */
export class Calls {
  private readonly reads = new Map<string, Promise<unknown>>();

  constructor(
    private readonly useCases: UseCases,
    private readonly callerFor: (operation: Operation) => Promise<Answer<Caller>>,
  ) {}

  read(operation: OperationName, input: unknown): Promise<unknown> {
    const key = JSON.stringify([operation, input]);
    const result = this.reads.get(key) ?? this.call(operation, input);
    this.reads.set(key, result);
    return result;
  }

  write(operation: OperationName, input: unknown, idempotencyKey: unknown): Promise<unknown> {
    this.forgetReads();
    return this.call(operation, input, idempotencyKey);
  }

  forgetReads(): void {
    this.reads.clear();
  }

  private async call(operation: OperationName, input: unknown, idempotencyKey?: unknown) {
    const found = await this.callerFor(operations[operation]);
    if (!found.ok) throw new RefusalError(refused({ operation }, found.refusal));
    const caller = found.value;
    return valueOf(await this.useCases.dispatch({ operation, input, caller, idempotencyKey }));
  }
}
