# Sourced after dsh.sh: the real applications of tests/apps. Nothing here starts one.

# Exports APPS_PATH, the directory that holds gitea and jupyter-lab.
need_apps() {
    if ! has /usr/share/phpmyadmin || ! has /usr/share/redmine || ! has /usr/share/roundcube; then
        # Each test gives them a scratch database, so the packages need not make one.
        printf '%s\n' 'phpmyadmin phpmyadmin/dbconfig-install boolean false' \
            'roundcube-core roundcube/dbconfig-install boolean false' \
            'redmine redmine/instances/default/dbconfig-install boolean false' |
            $([ "$(id -u)" = 0 ] || echo sudo) debconf-set-selections
    fi
    modules=/usr/share/doc
    need php=php-cli $modules/php-mysql=php-mysql $modules/php-gd=php-gd $modules/php-xml=php-xml \
        $modules/php-mbstring=php-mbstring $modules/php-curl=php-curl $modules/php-zip=php-zip \
        /usr/sbin/mariadbd=mariadb-server-core mariadb=mariadb-client sqlite3=sqlite3 git=git \
        /usr/share/wordpress=wordpress /var/lib/wordpress/wp-content/themes/twentytwentyone=wordpress-theme-twentytwentyone \
        /usr/share/phpmyadmin=phpmyadmin /usr/share/redmine=redmine $modules/redmine-sqlite=redmine-sqlite puma=puma \
        $modules/roundcube-sqlite3=roundcube-sqlite3 /usr/share/roundcube=roundcube-core /usr/lib/dovecot/imap=dovecot-imapd
    mkdir -p "$cache"
    if [ ! -e "$cache/apps/installed" ]; then
        has micromamba || { say "Gitea and JupyterLab come from conda-forge. Install micromamba, then run this again." && exit 1; }
        say "Installing Gitea and JupyterLab in $cache"
        quietly micromamba create -q -y -p "$cache/apps" --override-channels -c conda-forge gitea jupyterlab
        touch "$cache/apps/installed"
    fi
    export APPS_PATH="$cache/apps/bin"
}
