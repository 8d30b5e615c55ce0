import { expect, test } from 'vitest';
import { shortcutsFor } from './shortcut';

const press = (key, code, ...held) => ({
  key,
  code,
  ...Object.fromEntries(['alt', 'ctrl', 'meta', 'shift'].map((m) => [`${m}Key`, held.includes(m)])),
});

test.each([
  ['n on a US layout', press('n', 'KeyN'), 'N'],
  ['N under Caps Lock', press('N', 'KeyN'), 'N'],
  ['n on Dvorak', press('n', 'KeyL'), 'N'],
  ['т on a Russian layout', press('т', 'KeyN'), 'N'],
  ['Ctrl+я on a Russian layout', press('я', 'KeyZ', 'ctrl'), 'Mod+Z'],
  ['х on a Russian layout', press('х', 'BracketLeft'), '['],
  ['Cmd+Shift+Z', press('z', 'KeyZ', 'meta', 'shift'), 'Mod+Shift+Z'],
  ['? on a German layout', press('?', 'Minus', 'shift'), '?'],
  ['/ on a German layout', press('/', 'Digit7', 'shift'), '/'],
  ['[ by AltGr on a German layout', press('[', 'Digit8', 'ctrl', 'alt'), '['],
  ['[ by Option on a German Mac', press('[', 'Digit5', 'alt'), '['],
  ['the unshifted 1 key on AZERTY', press('&', 'Digit1'), '1'],
  ['the shifted 2 key on AZERTY', press('2', 'Digit2', 'shift'), '2'],
  ['؟ on an Arabic layout', press('؟', 'Slash', 'shift'), '?'],
  ['Alt+Left', press('ArrowLeft', 'ArrowLeft', 'alt'), 'Alt+ArrowLeft'],
])('%s is a shortcut', (_name, keyPress, shortcut) => {
  expect(shortcutsFor(keyPress)).toContain(shortcut);
});

test.each([
  ['b on Dvorak, where a US layout has N', press('b', 'KeyN'), 'N'],
  ['Ctrl+N', press('n', 'KeyN', 'ctrl'), 'N'],
  ['Cmd+1, which picks a tab', press('1', 'Digit1', 'meta'), '1'],
  ['Alt+1, which picks a tab on Linux', press('1', 'Digit1', 'alt'), '1'],
  ['Cmd+[, which is Back', press('[', 'BracketLeft', 'meta'), '['],
])('%s is left alone', (_name, keyPress, shortcut) => {
  expect(shortcutsFor(keyPress)).not.toContain(shortcut);
});
