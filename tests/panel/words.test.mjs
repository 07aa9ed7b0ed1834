// The two catalogues, against each other and against the sentences that the daemon sends.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { root } from '../lib/scratch.mjs';
import { test } from '../lib/test.mjs';

const read = (file) => fs.readFileSync(path.join(root, file), 'utf8');
const sources = (dir, suffix) =>
  fs
    .readdirSync(path.join(root, dir), { recursive: true })
    .filter((name) => name.endsWith(suffix))
    .map((name) => read(`${dir}/${name}`))
    .join('');
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match.findLast(Boolean));
const [english, chinese] = ['en', 'zh_CN'].map((locale) =>
  JSON.parse(read(`extension/client/_locales/${locale}/messages.json`)),
);

test("each message is in both languages, and each sentence that is translated is still the daemon's", () => {
  const slots = ({ message }) => found(message, /\$\d/g).sort();
  for (const key of Object.keys(english))
    assert.deepEqual(chinese[key] && slots(chinese[key]), slots(english[key]), key);
  const code = sources('extension/client', '.js') + sources('extension/client', '.html');
  const keys = found(code, /(?:say|getMessage)\('(\w+)'|data-(?:text|label)="(\w+)"/g);
  assert.deepEqual(
    keys.filter((key) => !(/^(said|deed)_/.test(key) ? chinese : english)[key]),
    [],
  );

  const phrases = read('extension/client/ui/consent/phrases.js');
  const daemon = sources('src', '.c').replace(/"\s+"/g, '');
  const sentences = found(phrases, /'([A-Z](?:[^'\\]|\\')*)': '/g).map((sentence) => sentence.replaceAll('\\', ''));
  assert.ok(sentences.length > 20);
  assert.deepEqual(
    sentences.filter((sentence) => !daemon.includes(`"${sentence}"`)),
    [],
  );
  assert.deepEqual(
    found(phrases, /'(said_\w+)'/g).filter((key) => !chinese[key]),
    [],
  );
});
