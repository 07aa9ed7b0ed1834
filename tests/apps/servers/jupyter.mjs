// JupyterLab, in a folder with a few files.
import { range, writeFile } from '../../lib/scratch.mjs';
import { PASSWORD, freePort, serve } from './server.mjs';

export async function start(owner) {
  const [home, port] = [owner.scratch(), await freePort()];
  const dir = `${home}/work`;
  writeFile(`${dir}/sales.csv`, 'month,cups\nJanuary,120\nFebruary,95\n');
  writeFile(
    `${dir}/long.py`,
    range(400)
      .map((n) => `def step_${n}():\n    return ${n}\n`)
      .join(''),
  );
  writeFile(
    `${home}/.jupyter/labconfig/page_config.json`,
    JSON.stringify({ disabledExtensions: { '@jupyterlab/apputils-extension:announcements': true } }),
  );
  await serve(
    owner,
    [
      `${process.env.APPS_PATH}/jupyter-lab`,
      '--allow-root',
      '--no-browser',
      '--ip=127.0.0.1',
      `--port=${port}`,
      '--ServerApp.port_retries=0',
      `--IdentityProvider.token=${PASSWORD}`,
      '--LabApp.news_url=None',
      '--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate',
      '--LabApp.extension_manager=readonly',
    ],
    /is running at/,
    // It ends its kernels and terminals when it is asked to stop.
    {
      cwd: dir,
      stopWith: 'SIGTERM',
      env: { PATH: `${process.env.APPS_PATH}:${process.env.PATH}`, HOME: home, TMPDIR: home, SHELL: '/bin/sh' },
    },
  );
  return {
    url: `http://127.0.0.1:${port}`,
    dir,
    login: { path: '/login', fields: { 'Password or token': PASSWORD }, button: 'Log in' },
  };
}
