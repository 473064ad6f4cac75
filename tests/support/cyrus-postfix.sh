#!/bin/bash
# A private Cyrus and Postfix on loopback, from what scripts/unpack-servers left. It needs root.
#
#   cyrus-postfix.sh DIR IMAP IMAPS SUBMISSION SMTPS LMTP
#     Serves on those ports until it is signalled, with the certificates in DIR. The users are
#     turns, referee, ana, ben and cleo at example.org, with the password "secret". Both servers
#     offer DIGEST-MD5, Postfix requires a full EHLO name, and no mail leaves the machine.
set -euo pipefail

cd "$1"
dir=$PWD imap=$2 imaps=$3 submission=$4 smtps=$5 lmtp=$6
root=/var/cache/fieldpost-test-servers
libraries=$root/usr/lib/$(uname -m)-linux-gnu
export LD_LIBRARY_PATH=$libraries:$root/usr/lib:$root/usr/lib/cyrus:$root/usr/lib/postfix
LD_LIBRARY_PATH+=:${libraries/usr\//}
export SASL_PATH=$libraries/sasl2 CYRUS_USER=nobody MAIL_CONFIG=$dir/postfix/etc
users=(turns referee ana ben cleo)

configure_cyrus() {
  local bin=$root/usr/lib/cyrus/bin options="-C $dir/cyrus/imapd.conf" user
  mkdir -p cyrus/{conf/{db,proc,socket,lock},spool,sieve}
  cat >cyrus/imapd.conf <<END
configdirectory: $dir/cyrus/conf
partition-default: $dir/cyrus/spool
sievedir: $dir/cyrus/sieve
cyrus_user: nobody
servername: mail.example.org
defaultdomain: example.org
virtdomains: userid
allowplaintext: no
sasl_pwcheck_method: auxprop
sasl_auxprop_plugin: sasldb
sasl_sasldb_path: $dir/sasldb2
tls_server_cert: $dir/cert.pem
tls_server_key: $dir/key.pem
autocreate_quota: 0
autocreate_inbox_folders: Junk
xlist-junk: Junk
END
  cat >cyrus/cyrus.conf <<END
START {
 recover cmd="$bin/ctl_cyrusdb $options -r"
}
SERVICES {
 imap cmd="$bin/imapd $options" listen="127.0.0.1:$imap" proto="tcp4"
 imaps cmd="$bin/imapd $options -s" listen="127.0.0.1:$imaps" proto="tcp4"
 lmtp cmd="$bin/lmtpd $options -a" listen="127.0.0.1:$lmtp" proto="tcp4"
}
DAEMON {
 idled cmd="$bin/idled $options"
}
END
  for user in "${users[@]}"; do
    for realm in example.org mail.example.org; do
      "$root/usr/sbin/saslpasswd2" -p -c -f sasldb2 -u "$realm" "$user" <<<secret
    done
  done
  chown -R nobody cyrus
}

configure_postfix() {
  mkdir -p postfix/{etc/sasl,data} \
    postfix/queue/{pid,public,private,incoming,active,deferred,defer,bounce,trace,flush,corrupt,hold,saved,maildrop}
  cat >postfix/etc/main.cf <<END
compatibility_level = 3.6
queue_directory = $dir/postfix/queue
data_directory = $dir/postfix/data
daemon_directory = $root/usr/lib/postfix/sbin
shlib_directory = $root/usr/lib/postfix
meta_directory = $dir/postfix/etc
mail_owner = mail
setgid_group = daemon
import_environment = MAIL_CONFIG LD_LIBRARY_PATH SASL_PATH TZ LANG=C
maillog_file = $dir/postfix/mail.log
maillog_file_prefixes = $dir
myhostname = mail.example.org
inet_interfaces = 127.0.0.1
inet_protocols = ipv4
mydestination =
mynetworks = 127.0.0.2/32
alias_maps =
default_transport = error:no outside mail here
relay_transport = error:no outside mail here
virtual_mailbox_domains = example.org
virtual_transport = lmtp:inet:[127.0.0.1]:$lmtp
smtp_dns_support_level = disabled
lmtp_dns_support_level = disabled
lmtp_host_lookup = native
smtpd_peername_lookup = no
recipient_delimiter = +
smtpd_tls_cert_file = $dir/cert.pem
smtpd_tls_key_file = $dir/key.pem
smtpd_tls_security_level = encrypt
smtpd_sasl_auth_enable = yes
smtpd_sasl_local_domain = example.org
cyrus_sasl_config_path = $dir/postfix/etc/sasl
smtpd_helo_restrictions = reject_non_fqdn_helo_hostname
smtpd_relay_restrictions = permit_sasl_authenticated, reject
END
  cat >postfix/etc/sasl/smtpd.conf <<END
pwcheck_method: auxprop
auxprop_plugin: sasldb
sasldb_path: $dir/sasldb2
END
  cat >postfix/etc/master.cf <<END
127.0.0.1:$submission inet n - n - - smtpd
127.0.0.1:$smtps inet n - n - - smtpd -o smtpd_tls_wrappermode=yes
cleanup unix n - n - 0 cleanup
qmgr unix n - n 300 1 qmgr
tlsmgr unix - - n 1000? 1 tlsmgr
rewrite unix - - n - - trivial-rewrite
bounce unix - - n - 0 bounce
defer unix - - n - 0 bounce
trace unix - - n - 0 bounce
proxymap unix - - n - - proxymap
error unix - - n - - error
retry unix - - n - - error
lmtp unix - - n - - lmtp
anvil unix - - n - 1 anvil
scache unix - - n - 1 scache
postlog unix-dgram n - n - 1 postlogd
END
  touch postfix/etc/dynamicmaps.cf
  chown -R mail postfix/data postfix/queue/*
  chown root postfix/queue/pid
}

# The first login creates a mailbox. Two that are created in one second can share an id.
create_mailboxes() {
  local user
  for user in "${users[@]}"; do
    curl --silent --show-error --retry 20 --retry-delay 1 --retry-connrefused --noproxy '*' \
      --cacert ca.pem --login-options AUTH=PLAIN --user "$user@example.org:secret" \
      "imaps://127.0.0.1:$imaps/" >/dev/null
    sleep 1
  done
}

configure_cyrus
configure_postfix
chmod 755 .
chmod 644 sasldb2 key.pem

# Each has a session of its own, since it signals its whole process group when it stops.
trap 'kill $(jobs -p); wait' EXIT
trap exit TERM
setsid setpriv --reuid=nobody --regid=nogroup --clear-groups --pdeathsig TERM \
  "$root/usr/lib/cyrus/bin/master" -C "$dir/cyrus/imapd.conf" -M "$dir/cyrus/cyrus.conf" \
  -p "$dir/cyrus/master.pid" -D &
setsid setpriv --pdeathsig TERM "$root/usr/lib/postfix/sbin/master" -c "$MAIL_CONFIG" &
create_mailboxes
touch ready
wait
