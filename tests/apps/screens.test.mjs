// The view against what Chromium itself knows, on the applications' screens, menus and dialogs.
import assert from 'node:assert/strict';
import { Comparison } from '../lib/oracle/comparison.mjs';
import { sample } from '../lib/seeded.mjs';
import { test } from '../lib/test.mjs';
import { useApp } from './apps.mjs';

/** A path is opened; anything else is the name of what is clicked, or the arguments of an action. */
const SCREENS = {
  gitea: [
    '/',
    'Create…',
    '/ada/tracker',
    '/ada/tracker/issues',
    'Sort',
    '/ada/tracker/issues/5',
    'Labels',
    '/ada/tracker/issues/new',
    '/ada/tracker/labels',
    'New Label',
    '/ada/tracker/pulls/121',
    '/ada/tracker/pulls/121/files',
    'Review',
    '/ada/tracker/src/branch/main/auth.py',
    '/ada/tracker/commits/branch/main',
    '/ada/tracker/settings',
    '/user/settings',
    '/repo/create',
    '/explore/repos',
  ],
  wordpress: [
    '/wp-admin/',
    'Screen Options',
    '/wp-admin/edit.php',
    'Help',
    '/wp-admin/edit-tags.php?taxonomy=category',
    '/wp-admin/upload.php',
    '/wp-admin/edit-comments.php',
    '/wp-admin/nav-menus.php',
    '/wp-admin/themes.php',
    '/wp-admin/users.php',
    '/wp-admin/profile.php',
    '/wp-admin/options-general.php',
    '/wp-admin/options-discussion.php',
    '/wp-admin/post.php?post=1&action=edit',
    '/?p=1',
  ],
  phpmyadmin: [
    '/',
    '/index.php?route=/database/structure&db=shop',
    '/index.php?route=/sql&db=shop&table=products',
    'Extra options',
    '/index.php?route=/table/structure&db=shop&table=products',
    '/index.php?route=/table/sql&db=shop&table=products',
    '/index.php?route=/table/search&db=shop&table=products',
    '/index.php?route=/table/change&db=shop&table=products',
    '/index.php?route=/table/export&db=shop&table=products',
    '/index.php?route=/table/operations&db=shop&table=products',
  ],
  redmine: [
    '/',
    '/projects',
    '/projects/shop',
    '/projects/shop/issues',
    'Options',
    '/issues/3',
    '/issues/3/edit',
    '/projects/shop/issues/new',
    '/projects/shop/issues/calendar',
    '/projects/shop/activity',
    '/projects/shop/settings',
    '/my/account',
    '/admin',
    '/roles/permissions',
  ],
  jupyter: [
    '/lab?reset',
    { name: 'File', role: 'menuitem' },
    { action: 'press', key: 'Escape' },
    { clicks: 2, name: 'sales.csv' },
    { clicks: 2, name: 'long.py' },
    { name: 'Settings', role: 'menuitem' },
    { action: 'press', key: 'Escape' },
    'Running Terminals and Kernels',
  ],
};

/** When the screen changes, the report is not empty. */
async function actAndCheckReport(comparison, args) {
  const picture = async () =>
    (await comparison.mcp.call('browser_screenshot')).content.find(({ type }) => type === 'image').data;
  const before = await picture();
  const reply = await comparison.call('browser_act', args);
  if (before !== (await picture())) assert.doesNotMatch(reply, /no visible change|nothing on screen changed/);
}

for (const [name, screens] of Object.entries(SCREENS)) {
  (name === 'wordpress' ? test : test.slow)(`the view agrees with Chromium on screens of ${name}`, async (t) => {
    const { bh, url } = await useApp(t, name);
    const comparison = await Comparison.start(t, await bh.mcp(), url);
    // A menu needs the screen before it, so a sample is the first few.
    for (const step of screens.slice(0, sample(screens).length)) {
      if (step[0] === '/') await comparison.open(step);
      else
        await actAndCheckReport(comparison, { action: 'click', ...(typeof step === 'string' ? { name: step } : step) });
      await comparison.compare();
    }
    comparison.conclude(100);
  });
}
