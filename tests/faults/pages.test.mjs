// Pages that never rest.
import { test } from '../lib/test.mjs';
import { drill, startRig } from './drill.mjs';

/** A call on a page that floods may work or run out of time, as the machine allows. */
const EITHER = /^((ok|E_TIMEOUT \w+)(, |$)){3}$/;

const PAGES = {
  loops: ['for (;;);', /^E_TIMEOUT no, E_TIMEOUT unknown, E_TIMEOUT (yes|unknown)$/],
  'floods the console': [
    `setInterval(() => { for (let i = 0; i < 50; i++) console.log('x'.repeat(500), { i }); throw new Error('again'); })`,
    EITHER,
  ],
  'floods the network': [
    `for (let i = 0; i < 3; i++) (function again() { fetch('/tick').then((r) => r.text()).then(again); })()`,
    EITHER,
  ],
  'floods the document': [
    `setInterval(() => { heap.innerHTML = ('<button>' + Math.random() + '</button>').repeat(1000); }, 20)`,
    EITHER,
  ],
  'floods alerts': [`for (;;) alert('Again')`, /^((ok|E_TIMEOUT \w+)(, |$)){3}$/],
  'floods questions': [`for (;;) confirm('Again?')`, /^E_DIALOG_OPEN no, ok, ok$/],
  'floods popups': [`for (let i = 0; i < 12; i++) open('/tick')`, EITHER],
};

for (const [name, [script, replies]] of Object.entries(PAGES))
  test.slow(`a page ${name}`, async (t) => drill(t, await startRig(t), { script, replies, losesTabs: true }));
