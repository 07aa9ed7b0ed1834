// Keeping a driven tab's popups on the sites that the user has allowed. A popup's first request
// leaves before chrome.debugger can attach to it, so a network rule stops it.
import { ignore } from '../store.js';

/** @typedef {import('./agent_tabs.js').Tab} Tab */

/** By tab id. @type {Map<number, {tab: Tab, sites: string[], dry: boolean, saves: boolean, timer?: number}>} */
const fences = new Map();
/** The hosts whose frames a tab has shown, since any of them can open a popup. @type {WeakMap<Tab, Set<string>>} */
const frameHosts = new WeakMap();
/** The tabs that are in a dry run. @type {Set<number>} */
const dryTabs = new Set();
/** Those of them whose daemon has gone, where a rule stops the writes in its place. @type {Set<number>} */
const sealed = new Set();
/** By tab id, what stays stopped with no session, as "METHOD URL". @type {Map<number, string[]>} */
const blocked = new Map();
/** The rules in force, as text; unknown at first, since an earlier worker may have left some. */
let installed = '?';
/** @type {Promise<unknown>} */
let installing = Promise.resolve();

/** @param {string[]} urls */
const hostsOf = (urls) => urls.filter((url) => /^https?:/.test(url)).map((url) => new URL(url).hostname);

/** @param {number} tabId */
export const isFenced = (tabId) => fences.has(tabId);

/** @param {Tab} tab @param {string} origin */
export function noteFrame(tab, origin) {
  frameHosts.set(tab, new Set([...(frameHosts.get(tab) ?? []), ...hostsOf([origin])]));
}

/**
 * Rules that download what is no page. Once it was shown, a PDF's viewer would end our session, and the
 * browser would let a script save only the first file. A name that the server gave is kept.
 * @param {object} condition
 */
function savingRules(condition) {
  const [page, named] = [
    { header: 'content-type', values: ['*html*'] },
    { header: 'content-disposition', values: ['*filename*'] },
  ];
  /**
   * @param {object} wanted
   * @param {object[]} excludedResponseHeaders
   * @param {{header: string, value: string}} change
   */
  const rule = (wanted, excludedResponseHeaders, change) => ({
    priority: 4,
    action: { type: 'modifyHeaders', responseHeaders: [{ ...change, operation: 'set' }] },
    condition: { ...condition, responseHeaders: [wanted], excludedResponseHeaders },
  });
  return [
    rule({ header: 'content-type' }, [page, named], { header: 'content-disposition', value: 'attachment' }),
    rule({ ...named, excludedValues: ['attachment*'] }, [page], {
      header: 'content-type',
      value: 'application/octet-stream',
    }),
  ];
}

/** The rules stop only tabs that do not exist yet, and only what a driven tab's sites open. */
async function install() {
  const excludedTabIds = fences.size ? (await chrome.tabs.query({})).map(({ id }) => id) : [];
  const rules = [...fences.values()].flatMap(({ tab, sites, dry, saves }) => {
    const initiatorDomains = [...new Set([...hostsOf([tab.url, ...sites]), ...(frameHosts.get(tab) ?? [])])];
    const condition = { resourceTypes: ['main_frame'], excludedTabIds, initiatorDomains };
    return initiatorDomains.length
      ? [
          { priority: 1, action: { type: 'block' }, condition },
          ...(dry
            ? [{ priority: 3, action: { type: 'block' }, condition: { ...condition, requestMethods: ['post'] } }]
            : []),
          ...sites.map((site) => ({
            priority: 2,
            action: { type: 'allow' },
            condition: { ...condition, urlFilter: `|${site}/` },
          })),
          ...(saves ? [condition, { resourceTypes: ['main_frame'], tabIds: [tab.tabId] }].flatMap(savingRules) : []),
        ]
      : [];
  });
  if (sealed.size)
    rules.push({
      priority: 5,
      action: { type: 'block' },
      condition: /** @type {any} */ ({
        tabIds: [...sealed],
        excludedResourceTypes: ['image'],
        requestMethods: ['post', 'put', 'patch', 'delete', 'other'],
      }),
    });
  for (const [tabId, addresses] of blocked)
    for (const [method, url] of addresses.map((address) => address.split(' ')))
      rules.push({
        priority: 5,
        action: { type: 'block' },
        condition: /** @type {any} */ ({
          tabIds: [tabId],
          excludedResourceTypes: ['image'],
          requestMethods: [/^(GET|POST|PUT|PATCH|DELETE)$/.test(method) ? method.toLowerCase() : 'other'],
          urlFilter: `|${url}`,
        }),
      });
  const wanted = JSON.stringify(rules);
  if (wanted === installed) return;
  await chrome.declarativeNetRequest.updateSessionRules({
    removeRuleIds: (await chrome.declarativeNetRequest.getSessionRules()).map(({ id }) => id),
    addRules: /** @type {any[]} */ (rules.map((rule, i) => ({ id: i + 1, ...rule }))),
  });
  installed = wanted;
}

const apply = () => (installing = installing.catch(ignore).then(install));

/**
 * @param {Tab} tab @param {string[]} sites
 * @param {{dry: boolean, denies: boolean, saves: boolean}} call `dry`: no form may be posted to a popup; `denies`: it
 *   is a dry run; `saves`: it is a download
 */
export async function raiseFence(tab, sites, { dry, denies, saves }) {
  sealed.delete(tab.tabId);
  dryTabs[denies ? 'add' : 'delete'](tab.tabId);
  clearTimeout(fences.get(tab.tabId)?.timer);
  fences.set(tab.tabId, { tab, sites, dry, saves });
  await apply();
}

/** @param {number} tabId @param {number} afterMs */
export function lowerFence(tabId, afterMs) {
  const fence = fences.get(tabId);
  if (!fence) return;
  clearTimeout(fence.timer);
  fence.timer = setTimeout(() => {
    fences.delete(tabId);
    apply().catch(ignore);
  }, afterMs);
}

/** The tab is the user's again. @param {number} tabId */
export function unseal(tabId) {
  dryTabs.delete(tabId);
  if (sealed.delete(tabId)) apply().catch(ignore);
}

/** @param {number} tabId @param {string[]} addresses in place of those that it had */
export function blockAddresses(tabId, addresses) {
  if (addresses.length) blocked.set(tabId, addresses);
  else blocked.delete(tabId);
  return apply();
}

/** The daemon has gone. */
export function dropFences() {
  for (const tabId of dryTabs) sealed.add(tabId);
  for (const { timer } of fences.values()) clearTimeout(timer);
  fences.clear();
  return apply();
}
