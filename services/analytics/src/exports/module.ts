import { Nicknames, Notices, Services } from '@crownhead/service';
import { Module } from '@nestjs/common';
import { Exports } from './exports.js';
import { LoginWatch } from './login-watch.js';

@Module({ controllers: [Exports], providers: [LoginWatch, Nicknames, Notices, Services] })
export class ExportsModule {}
