// Attachments that a test can hold or cut, and the folder that they go to.
import { EventEmitter } from 'node:events';
import fs from 'node:fs';
import { until } from './scratch.mjs';

export const ATTACHMENT = {
  'content-disposition': 'attachment; filename=data.txt',
  'content-type': 'application/octet-stream',
};

/** With these, the browser keeps what it has of a download that is cut. */
export const RESUMABLE = { etag: '"one"', 'accept-ranges': 'bytes' };

/** An attachment that stops halfway; `held` has its responses. */
export function halfway(held, headers = {}) {
  return (request, response) => {
    response.writeHead(200, { ...ATTACHMENT, ...headers, 'content-length': 8000 }).write('x'.repeat(4000));
    held.push(response);
  };
}

/** Resolves once the names in `dir` pass `check`. */
export function folderUntil(t, dir, check) {
  const changes = new EventEmitter();
  const watcher = fs.watch(dir, () => changes.emit('change'));
  t.defer(() => watcher.close());
  return until(
    changes,
    'change',
    () => check(fs.readdirSync(dir)),
    () => `${dir} holds ${fs.readdirSync(dir)}`,
  );
}
