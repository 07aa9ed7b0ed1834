// The completions in their shells, and the man page in groff.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { writeFile } from '../lib/scratch.mjs';
import { test } from '../lib/test.mjs';

// Each prints what it offers for the line in $2. zsh completes only at a terminal, so its two
// functions that show offers are ours here.
const SHELLS = {
  bash: [
    '--norc',
    '-c',
    `source "$1"; compopt() { echo workspace/; }; read -ra COMP_WORDS <<<"$2"; [[ $2 == *' ' ]] && COMP_WORDS+=('')
    COMP_CWORD=$((\${#COMP_WORDS[@]} - 1)); $(complete -p bh | cut -d ' ' -f 3); printf '%s\\n' "\${COMPREPLY[@]}"`,
    'bash',
  ],
  zsh: [
    '-f',
    '-c',
    `fpath=(\${1:h}); autoload -U _bh; words=("\${(@s: :)2}"); CURRENT=$#words; PREFIX=$words[-1]
    _files() { print workspace/ }; _describe() { print -rl -- \${(M)\${\${(P)2}%%:*}:#$PREFIX*} }; _bh`,
    'zsh',
  ],
  fish: ['--no-config', '-c', 'source $argv[1]; complete -C $argv[2] | cut -f 1'],
  powershell: [
    '-NoProfile',
    '-CommandWithArgs',
    `Invoke-Expression (Get-Content -Raw $args[0])
    $line = $args[1]
    (TabExpansion2 $line $line.Length).CompletionMatches | Where-Object { $_.ResultType -eq 'ParameterValue' -or $line -like '*works' } |
      ForEach-Object { $_.CompletionText -replace '^./workspace$', 'workspace/' }`,
  ],
};

const OFFERS = {
  'bh scre': ['screenshot'],
  'bh --lane x --json unch': ['uncheck'],
  'bh setup ': ['claude', 'codex', 'cursor', 'dsh', 'gemini'],
  'bh setup dsh --rem': ['--remove'],
  'bh setup dsh ': [],
  'bh click e7 --button ': ['left', 'middle', 'right'],
  'bh click --expect-u': ['--expect-url'],
  'bh click --no-tab-gr': ['--no-tab-groups'],
  'bh open --isolation ': ['context', 'shared'],
  'bh help snap': ['snapshot'],
  'bh open --state-dir works': ['workspace/'],
};

test('bash, zsh, fish and PowerShell complete commands, flags and choices', async (t) => {
  const bh = await t.bh({ browser: null });
  writeFile(path.join(bh.home, 'workspace/file'), '');
  for (const [shell, args] of Object.entries(SHELLS)) {
    const script = writeFile(path.join(bh.home, shell, '_bh'), await bh.ok('completion', shell));
    for (const [line, offers] of Object.entries(OFFERS)) {
      const env = {
        ...bh.env,
        POWERSHELL_TELEMETRY_OPTOUT: '1',
        POWERSHELL_UPDATECHECK: 'Off',
        DOTNET_EnableDiagnostics: '0',
      };
      const { stdout, stderr } = spawnSync(shell === 'powershell' ? process.env.PWSH : shell, [...args, script, line], {
        env,
        cwd: bh.home,
        encoding: 'utf8',
      });
      assert.deepEqual(
        [stdout.split('\n').filter(Boolean).sort(), stderr],
        [offers, ''],
        `${shell}: ${line}\n${stdout}${stderr}`,
      );
    }
  }
});

test('the man page has every command and setting, and groff finds no fault', async (t) => {
  const bh = await t.bh({ browser: null });
  const { stdout: page, stderr } = spawnSync('groff', ['-man', '-ww', '-Tutf8', '-P-cbou', '-rLL=400n'], {
    input: await bh.ok('man'),
    encoding: 'utf8',
  });
  assert.equal(stderr, '');
  const commands = (await bh.ok('help'))
    .split('Flags of every')[0]
    .match(/(?<=^ {2})(?!bh )[a-z]+/gm)
    .map((verb) => `bh ${verb}`);
  const flags = (await bh.ok('help', 'settings')).match(/(?<=^ {2})--[a-z-]+/gm);
  assert.ok(commands.length > 30 && flags.length > 20);
  for (const text of [...commands, ...flags, 'bh click "Sign in" --role button', '{session}', '~/.dsh', 'E_NO_BROWSER'])
    assert.ok(page.includes(text), text);
});
