// The side panel's list of the tabs that any agent can see.
import { isWeb } from '../../relay/limits.js';
import { button, byId, fill, hostOf, make, say, tell } from '../common.js';

/** @param {{title?: string, url?: string}} tab @param {string} note @param {Node | false} control */
const drawTab = ({ title, url }, note, control) =>
  make(
    'li',
    'row',
    make(
      'div',
      'grow',
      make('p', 'line', title || url || say('newTab')),
      make('p', 'line note', [note, hostOf(url)].filter(Boolean).join(' · ')),
    ),
    control,
  );

/** @param {import('../common.js').State} state @param {chrome.tabs.Tab | undefined} front */
export function showSharing({ tabs, stopped }, front) {
  const offered =
    front && !tabs.some(({ tabId }) => tabId === front.id)
      ? { id: front.id, url: front.url, title: front.title }
      : undefined;
  byId('sharing-title').textContent = say('sharedTabs', tabs.length);
  fill('tabs', [tabs, offered], () => [
    ...tabs.map((tab) =>
      drawTab(
        tab,
        say(tab.sharedAt ? 'shared' : 'agentsTab'),
        button(say('takeBack'), () => tell('takeBack', { tabId: tab.tabId }), 'small'),
      ),
    ),
    ...(offered
      ? [
          drawTab(
            offered,
            say(isWeb(offered.url) ? 'notShared' : 'notShareable'),
            isWeb(offered.url) && button(say('share'), () => tell('share', { tabId: offered.id }), 'small'),
          ),
        ]
      : []),
  ]);
  fill('controls', stopped, () =>
    stopped
      ? [make('p', 'why grow', say('agentStopped')), button(say('resume'), () => tell('resume'), 'small')]
      : [button(say('stopAgent'), () => tell('stop'), 'small')],
  );
}
