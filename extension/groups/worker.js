// DevTools has no commands for tab groups, so bh calls chrome.tabs and chrome.tabGroups in this
// worker. Listening is what makes the browser wake it for a new tab.
chrome.tabs.onCreated.addListener(() => {});
