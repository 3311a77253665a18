#!/usr/bin/env node
import module from 'node:module';

// Node 22 and later can keep compiled modules between runs.
module.enableCompileCache?.();
await import('../lib/command/daggerdeck.js');
