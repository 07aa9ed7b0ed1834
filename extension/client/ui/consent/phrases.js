// The daemon words a request in English, for its log and its other clients too. These are its
// sentences, each with the key of its translation. One that is not here is shown as it came.
import { say } from '../common.js';

/** @type {Record<string, string | undefined>} */
export const PHRASES = {
  'Read and use this site, signed in as you are': 'said_site',
  'Open a new site, signed in as you are': 'said_newSite',
  'Open an address': 'said_address',
  "This is a tool of the agent's own, so bh cannot check what it does.": 'said_ownTool',
  'This task has not been there yet.': 'said_notYet',
  "The agent's last step leads there. Nothing has been sent to it yet.": 'said_leads',
  'This gives the page what is on your clipboard.': 'said_clipboard',
  'These keys may go on to other controls, and press them.': 'said_keys',
  'The site gets the content of these files.': 'said_files',
  'This may press whatever else is in that place.': 'said_blind',
  'This gives the page the text that you last selected.': 'said_selected',
  "Answer OK to the page's question": 'said_dialog',
  'Run a script in the page': 'said_script',
  'A script can read and do anything that you can on this site.': 'said_scriptWhy',
  'The page wants to send what this step did. It has not left yet.': 'said_writeWhy',
  'This site saves as the agent types. Nothing has been saved yet.': 'said_typingWhy',
  'This page may send it over a connection that cannot be held back.': 'said_socket',
  'The agent says that this step matters.': 'said_claimed',
  'The address looks like a change.': 'said_change',
  "Dismiss the page's question": 'said_dismiss',
  'Each row takes the same steps. A step that sends anything else asks again. This is the first row:': 'said_flowWhy',
  'Have you take over its tab': 'said_handover',
  "It has paused. Do this in the tab, then let it go on. The words below are the agent's.": 'said_handoverWhy',
};

/** @type {Record<string, string>} */
export const VERBS = {
  Click: 'click',
  Tick: 'tick',
  Untick: 'untick',
  'Choose in': 'choose',
  Drag: 'drag',
  'Press a key in': 'keys',
  'Type into': 'type',
  'Paste into': 'type',
  'Fill in': 'fill',
  'Select text in': 'select',
  'Point at': 'point',
  Scroll: 'scroll',
  'Download from': 'download',
  'Upload files from this computer to': 'upload',
};
const DEED = new RegExp(
  `^(?:(${Object.keys(VERBS).join('|')})|Press (\\w+) in)(?: the (\\w+))?(?: (".*"…?))?(?:, (\\d+) times)?$`,
  's',
);

/** @type {[RegExp, (...parts: string[]) => string][]} */
const FORMS = [
  [/^(?:This|The address) looks like (\w+)\.$/, (risk) => say(`said_${risk}`)],
  [/^First step: (.*)\.$/s, (step) => say('said_first', translate(step))],
  [/^Just before: (.*)$/, (step) => say('said_before', translate(step))],
  [/^Run the flow (".*") for (\d+) rows$/s, (name, rows) => say('said_flow', name, rows)],
  [/^Use the tool (.*)$/s, (tool) => say('said_tool', tool)],
  [
    DEED,
    (verb, key, role = '', name = '', times = '') => {
      const deed = say(
        verb ? `deed_${VERBS[verb]}` : 'deed_key',
        `${say(`role_${role}`) || role} ${name}`.trim(),
        key ?? '',
      );
      return times ? say('deed_times', deed, times) : deed;
    },
  ],
];

/** @param {string} sentence @returns {string} */
export function translate(sentence) {
  if (Object.hasOwn(PHRASES, sentence)) return say(PHRASES[sentence] ?? '') || sentence;
  for (const [form, word] of FORMS) {
    const parts = say('language') !== 'en' && form.exec(sentence);
    if (parts) return word(...parts.slice(1)) || sentence;
  }
  return sentence;
}
