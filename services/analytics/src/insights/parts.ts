import type { Part } from '../projections/projection.js';
import { fairPlayPart } from './fair-play/part.js';
import { openingsPart } from './openings/part.js';

export const insightParts: Part[] = [openingsPart, fairPlayPart];
