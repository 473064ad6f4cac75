#!/bin/bash
# A private Dovecot on loopback.
#
#   mailhost.sh certify DIR
#     Writes ca.pem, and cert.pem and key.pem for localhost.
#   mailhost.sh serve DIR IMAP IMAPS SUBMISSION SMTPS RELAY
#     Serves on the first four ports until it is signalled; relay.py must listen on the last.
#     Every user@domain exists, with the password (or OAuth token) "secret".
#     DIR/extra.conf, if there is one, has further settings.
set -euo pipefail
PATH=$PATH:/usr/sbin

create_certificates() {
  local request=(openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 30)
  "${request[@]}" -subj /CN=test-ca -keyout ca.key -out ca.pem
  "${request[@]}" -subj /CN=localhost -CA ca.pem -CAkey ca.key -keyout key.pem -out cert.pem \
    -addext basicConstraints=CA:FALSE -addext subjectAltName=DNS:localhost,IP:127.0.0.1
}

print_login_service() {
  cat <<END
service $1-login {
  chroot =
  inet_listener $1 {
    port = $2
  }
  inet_listener $1s {
    port = $3
    ssl = yes
  }
}
END
}

print_configuration() {
  cat <<END
protocols = imap lmtp submission
listen = 127.0.0.1
hostname = mail.test
base_dir = $dir/run
state_dir = $dir/state
log_path = $dir/dovecot.log
default_internal_user = $user
default_internal_group = $group
default_login_user = $user
first_valid_uid = 1
ssl_cert = <$dir/cert.pem
ssl_key = <$dir/key.pem
auth_mechanisms = plain login xoauth2 oauthbearer
auth_failure_delay = 0
mail_location = maildir:~/Maildir
mail_fsync = never
mail_max_userip_connections = 100
sendmail_path = /bin/false
submission_relay_host = 127.0.0.1
submission_relay_port = $5
passdb {
  driver = static
  args = password=secret
}
userdb {
  driver = static
  args = home=$dir/mail/%u allow_all_users=yes
}
service anvil {
  chroot =
  unix_listener anvil-auth-penalty {
    mode = 0
  }
}
namespace inbox {
  inbox = yes
  mailbox Unwanted {
    auto = create
    special_use = \\Junk
  }
}
END
  print_login_service imap "$1" "$2"
  print_login_service submission "$3" "$4"
  echo "!include_try $dir/extra.conf"
}

run_dovecot() {
  local user group launch=(setpriv --pdeathsig TERM)
  user=$(id -un)
  [[ $(id -u) != 0 ]] || user=nobody # Dovecot refuses to touch mail as root
  group=$(id -gn "$user")
  print_configuration "$@" >dovecot.conf
  if [[ $(id -u) == 0 ]]; then
    chown -R "$user:$group" .
    launch+=(--reuid="$user" --regid="$group" --clear-groups)
  fi
  # In a session of its own, since Dovecot signals its whole process group when it stops.
  exec setsid "${launch[@]}" dovecot -F -c "$dir/dovecot.conf"
}

cd "$2"
dir=$PWD
case $1 in
  certify) create_certificates ;;
  serve) run_dovecot "${@:3}" ;;
  *) exit 2 ;;
esac
