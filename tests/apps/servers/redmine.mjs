// Redmine, with the project `shop` and 60 issues.
import fs from 'node:fs';
import { writeFile } from '../../lib/scratch.mjs';
import { PASSWORD, copyTree, freePort, run, serve } from './server.mjs';

const CONTENT = `
# Mail that is sent from another thread would lock the database.
ActiveJob::Base.queue_adapter = :test
ActiveRecord::Migration.verbose = false
ActiveRecord::MigrationContext.new('db/migrate', ActiveRecord::SchemaMigration).migrate
ActiveRecord::Base.descendants.each(&:reset_column_information)
Redmine::DefaultData::Loader.load('en')
admin = User.current = User.find_by_login('admin')
admin.update!(password: '${PASSWORD}', must_change_passwd: false)
project = Project.create!(name: 'Shop', identifier: 'shop')
Member.create!(project: project, user: admin, roles: [Role.givable.first])
(1..60).each { |n| Issue.create!(project: project, author: admin, tracker: Tracker.all[n % 3], subject: "Restock shelf #{n}") }`;

export async function start(owner) {
  const [home, port] = [owner.scratch(), await freePort()];
  const [dir, database] = [`${home}/site`, `${home}/redmine.db`];
  await copyTree('/usr/share/redmine', dir);
  fs.rmSync(`${dir}/instances`, { recursive: true, force: true });
  for (const config of [`${dir}/config`, `${dir}/instances/default/config`]) {
    writeFile(`${config}/database.yml`, `production:\n  adapter: sqlite3\n  database: ${database}\n  timeout: 5000\n`);
    writeFile(`${config}/configuration.yml`, 'default:\n  email_delivery:\n    delivery_method: :test\n');
    writeFile(`${config}/secret_key.txt`, 'k'.repeat(64));
  }
  const options = {
    cwd: dir,
    env: {
      PATH: process.env.PATH,
      HOME: home,
      TMPDIR: home,
      RAILS_ENV: 'production',
      REDMINE_INSTANCE: 'default',
      LANG: 'C.UTF-8',
    },
  };
  await run(['ruby', 'bin/rails', 'runner', CONTENT], options);
  writeFile(`${dir}/Gemfile.local`, "gem 'puma'\n");
  await serve(owner, ['puma', '-b', `tcp://127.0.0.1:${port}`], /Use Ctrl-C/, options);
  const sql = async (input) =>
    (await run(['sqlite3', '-tabs', database], { input }))
      .split('\n')
      .filter(Boolean)
      .map((row) => row.split('\t'));
  return {
    url: `http://127.0.0.1:${port}`,
    sql,
    login: { path: '/login', fields: { Login: 'admin', Password: PASSWORD }, button: 'Login' },
  };
}
