// Usage: node tests/real-system.mjs PROGRAM  Launches the browser that is installed, and does the main job.
// It is for a system on which tests/run.mjs, which needs Linux, cannot run.
import { execFile } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { doMainJob } from './lib/main-job.mjs';
import { makeScratch, removeScratch } from './lib/scratch.mjs';

const command = path.resolve(process.argv[2]);
const scratch = makeScratch();
const env = { ...process.env, BH_STATE_DIR: scratch, BH_HEADLESS: 'true' };
const run = async (...args) => (await promisify(execFile)(command, args, { env })).stdout;
const mcp = new Client({ name: 'tests', version: '1' });
try {
  console.log(await run('launch'));
  await mcp.connect(new StdioClientTransport({ command, args: ['mcp'], env }));
  await doMainJob(run, mcp);
  console.log('The job was done.');
} finally {
  await mcp.close();
  await run('daemon', 'stop');
  removeScratch(scratch);
}
