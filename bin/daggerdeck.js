#!/usr/bin/env node
import module from 'node:module';

// Node 22 and later can keep compiled modules between runs, also for the processes that we start.
const directory = module.enableCompileCache?.().directory;
if (directory) process.env.NODE_COMPILE_CACHE ??= directory;
if (process.env.DAGGERDECK_DEBUG) process.setSourceMapsEnabled(true);
await import('../lib/command/daggerdeck.js');
