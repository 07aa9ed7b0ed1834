// Which fields hold a password, a card number or a one-time code.
import { labelsOf } from '../dom.js';

/** Fields that were ever of type password: a "show password" toggle does not free them. @type {WeakSet<Element>} */
export const wasPassword = new WeakSet();

// Not new-password: widgets put that on any field, to keep the browser's suggestions away.
const SECRET_AUTOCOMPLETE = /current-password|cc-(number|csc)|one-time-code/i;
const SECRET_WORDS = new RegExp(
  [
    'pass(word|wd|code|phrase)',
    '(^|[^a-z])(pwd?|pin|otp|totp|2fa|mfa|cv[vc]2?|csc)($|[^a-z])',
    '(card|cc).?(num|no($|[^a-z]))',
    'credit.?card',
    '(security|verification|one.?time|auth\\w*|sms).?code',
    '密码|口令|卡号|验证码|安全码',
  ].join('|'),
  'i',
);

/** @param {Element} element */
export function isSecret(element) {
  if (!(element instanceof HTMLInputElement)) return wasPassword.has(element);
  if (element.type === 'password') wasPassword.add(element);
  if (wasPassword.has(element)) return true;
  if (!/^(text|tel|number)$/.test(element.type)) return false;
  const clues = [
    element.name,
    element.id,
    element.placeholder,
    element.ariaLabel,
    labelsOf(element)[0]?.textContent?.slice(0, 80),
  ]
    .join(' ')
    .replace(/([a-z])([A-Z])/g, '$1 $2');
  return (
    SECRET_AUTOCOMPLETE.test(element.getAttribute('autocomplete') ?? '') ||
    SECRET_WORDS.test(clues) ||
    getComputedStyle(element).getPropertyValue('-webkit-text-security') !== 'none'
  );
}
