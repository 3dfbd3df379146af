#!/usr/bin/env node
import '../../dist/crownhead.js';
