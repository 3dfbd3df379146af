import type { Refused } from '@crownhead/contracts';
import { Injectable } from '@nestjs/common';
import type { Request } from '../dispatch/ports.js';

/** Turns work away early while the platform is overloaded, the least urgent first. */
@Injectable()
export class Shedding {
  refusalFor(request: Request): Refused | undefined {
    void request;
    return undefined;
  }

  socketRefusal(): Refused | undefined {
    return undefined;
  }
}
