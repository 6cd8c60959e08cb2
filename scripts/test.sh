# shellcheck shell=bash disable=SC2154 # root, tools and maven_command are set in other files
# `./gavel test`: every linter and every test.

run_tests() {
  local options=() stack=''
  export GAVEL_TOOLCHAINS=small PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD=1
  case "$*" in
    '') ;;
    --all) GAVEL_TOOLCHAINS=all options=(-Dgavel.test.all=true) stack=yes ;;
    --quick) run_quick_tests; return ;;
    --compose) test_compose; return ;;
    --platforms | "--platforms "*) shift; test_platforms "$@"; return ;;
    -h | --help) echo "$test_usage" && return ;;
    *) fail "$test_usage" ;;
  esac
  provide_test_tools
  cd "$root" || exit

  say "Checking the shell scripts"
  shellcheck --external-sources gavel scripts/* .ci/run deploy/postgres/start deploy/test-postgres/entrypoint deploy/test-machine/init
  if ! is_mac; then
    say "Checking the guard"
    gcc -O2 -Wall -Wextra -Werror -o /dev/null backend/engine/src/main/sandbox/guard/*.c
  fi

  # Clean, because classes built with -Dquick would not be compiled again, and so would escape the linters.
  set -- "${maven_command[@]}" --no-transfer-progress "${options[@]}" clean verify
  if engine_answers; then
    summarised "$@"
  elif can_start_engine; then
    summarised scripts/test-engine run "$@"
  elif [ -n "$CI" ]; then
    fail "No Docker engine answers, and only root can start one. CI must not skip the Docker tests."
  else
    summarised "$@"
    say "WARNING: no Docker engine answers, so the Docker tests were SKIPPED. Start one, or run the tests as root."
    return
  fi
  if [ -n "$stack" ]; then test_compose; fi
}

# What needs no container, browser or second process. It compiles only what has changed, and without the linters.
run_quick_tests() {
  need_maven
  provide_java
  prepare_maven
  cd "$root" || exit
  summarised "${maven_command[@]}" --no-transfer-progress -Dquick -DexcludedGroups=integration test
}

# Runs a Maven build with its log in a file, and prints a line for each module and whatever went wrong.
summarised() {
  local log=$root/build/test.log started=$SECONDS
  mkdir -p "$root/build"
  if "$@" </dev/null 2>&1 | tee "$log" | show_modules; then
    say "Passed in $((SECONDS - started)) s."
  else
    show_failures "$log" >&2
    fail "FAILED after $((SECONDS - started)) s. Maven's log is build/test.log; each test class's is in its module's target/surefire-reports."
  fi
}

show_modules() {
  local line module='' tests=0 skipped=0
  local building='\] Building gavel-([a-z]+) ' totals='\] Tests run: ([0-9]+), Failures: ([0-9]+), Errors: ([0-9]+), Skipped: ([0-9]+)$'
  while IFS= read -r line; do
    if [[ $line =~ $building ]]; then
      module=${BASH_REMATCH[1]}
    elif [[ $line == *"] Compiling "*" to target/classes" ]]; then
      say "$module: compiling"
    elif [[ $line == *"T E S T S" ]]; then
      say "$module: testing"
    elif [[ $line =~ $totals ]]; then
      say "$module: ${BASH_REMATCH[1]} tests, $((BASH_REMATCH[2] + BASH_REMATCH[3])) failed, ${BASH_REMATCH[4]} skipped"
      tests=$((tests + BASH_REMATCH[1])) skipped=$((skipped + BASH_REMATCH[4]))
    fi
  done
  say "In all: $tests tests, $skipped skipped"
}

# The failed tests if there are any, else the compiler's and the linters' complaints, else the end of the log.
show_failures() {
  local found
  found=$(awk '/\] Results:$/ { text = "" } /\] (Failures|Errors): *$/ { on = 1 } /\] Tests run: / { on = 0 }
    on { text = text $0 "\n" } END { printf "%s", text }' "$1")
  [ -n "$found" ] || found=$(sed -n '/\[Help 1\]/{p;q;};/^\[ERROR\] ./p;/^\[WARNING\] .*\.java/p' "$1")
  [ -n "$found" ] || found=$(tail -n 20 "$1")
  sed -n '1,40p' <<<"$found" | cut -c 1-400
}

test_compose() {
  provide_compose_tools
  if engine_answers; then
    "$root/scripts/test-compose"
  elif can_start_engine; then
    GAVEL_TOOLCHAINS=small "$root/scripts/test-engine" run "$root/scripts/test-compose"
  else
    fail "No Docker engine answers, and only root can start one."
  fi
}

test_platforms() {
  can_start_engine || fail "Only root on Debian can start the other engines and machines."
  need_engine
  need_maven
  provide_java
  "$root/scripts/test-platforms" "$@"
}

test_usage="Usage: ./gavel test [--quick | --all | --compose | --platforms [NAME...]]
Run the linters and all tests.
  --quick      only the tests that need no container, database, browser or second process, and no linters
  --all        also the full sandbox image, with every language, and the Docker Compose stack
  --compose    that stack alone
  --platforms  the sandbox's contract and a judged submission on other engines and machines, or on those named:
               docker, podman, userns, rootless, cgroup2, arm64"

can_start_engine() { is_root && ! is_mac; }

have_browser() {
  have chromium || have chromium-browser || have google-chrome || [ -d "/Applications/Google Chrome.app" ]
}

# The headless shell takes less than half the processor time of a whole browser.
need_browser() {
  if have chromium-headless-shell; then return; fi
  if can_install && apt_has chromium-headless-shell; then
    need chromium-headless-shell
  else
    have_browser || need chromium
  fi
}

provide_test_tools() {
  need_maven
  have shellcheck || need shellcheck
  have pgbouncer || [ -x /usr/sbin/pgbouncer ] || need pgbouncer
  if is_mac; then
    have_browser || need google-chrome
  else
    need_browser
    ask_for_local_runtime need
    in_system kill || need procps
  fi
  if can_start_engine && ! engine_answers; then need_engine; fi
  need_sign_in_servers
  provide_java
  prepare_maven
  have_slapd || unpack_slapd
  is_mac || offer_python2
}

# The tests of signing in start an OpenID Connect provider, which they get with npm, and OpenLDAP's server.
need_sign_in_servers() {
  local library
  if is_mac; then
    { have node && have npm; } || need node
    have_slapd || need openldap
    return
  fi
  have node || need nodejs
  have npm || need npm
  if have_slapd; then return; fi
  if ! apt_has slapd; then
    need slapd
    return
  fi
  for library in $(LC_ALL=C apt-cache depends slapd | awk '$1 == "Depends:" && $2 ~ /^lib/ { print $2 }'); do
    dpkg-query --show --showformat '${db:Status-Status}\n' "$library" 2>/dev/null | grep -qx installed || need "$library"
  done
}

have_slapd() {
  local file
  for file in "$tools/slapd/usr/sbin/slapd" /usr/sbin/slapd {/opt/homebrew,/usr/local}/opt/openldap/libexec/slapd; do
    if [ -x "$file" ]; then return; fi
  done
  return 1
}

# Installing the package would start a directory that listens on every address, now and at each boot.
unpack_slapd() {
  may_install || fail "The tests need slapd. Install it, or leave GAVEL_INSTALL unset."
  local folder
  say "Unpacking slapd into $tools/slapd"
  mkdir -p "$tools"
  folder=$(mktemp -d "$tools/slapd.XXXXXX")
  # Run by root, apt downloads as a user of its own.
  if is_root; then chown _apt "$folder"; fi
  if (cd "$folder" && apt-get download -qq slapd && dpkg-deb --extract slapd_*.deb files) >&2; then
    mv "$folder/files" "$tools/slapd"
    # The tests look for slapd's own library beside its modules.
    cp "$tools"/slapd/usr/lib/*/libslapi* "$tools/slapd/usr/lib/ldap"
  fi
  rm -rf "$folder"
  have_slapd || fail "The installation failed."
}

# Old packages' jury solutions need it, and no current Debian has it. Without it, their tests are skipped.
offer_python2() {
  [ -z "$GAVEL_TOOLCHAIN_DIRS" ] || return 0
  if [ ! -x "$tools/python2/bin/python2" ] && find_conda; then (install_from_conda python2 python=2.7) || true; fi
  if [ -x "$tools/python2/bin/python2" ]; then export GAVEL_TOOLCHAIN_DIRS=$tools/python2; fi
}

need_engine() {
  PATH=$PATH:/usr/sbin
  have dockerd || need docker.io
  # Debian 13 made the client a package of its own.
  if ! have docker && apt_has docker-cli; then need docker-cli; fi
  have mmdebstrap || need mmdebstrap
}

# Debian 12's docker-compose is the old one, in Python, which cannot read our file.
have_compose() { docker compose version >/dev/null 2>&1 || docker-compose version --short 2>/dev/null | grep -qv '^1\.'; }

provide_compose_tools() {
  have curl || need curl
  have jq || need jq
  if can_start_engine && ! { engine_answers && docker network inspect bridge >/dev/null 2>&1; }; then
    need_engine
    have ip || need iproute2
    have iptables || need iptables
  fi
  PATH=$tools/compose/bin:$PATH
  if ! have_compose; then
    if find_conda; then install_from_conda compose docker-compose; else need docker-compose; fi
  fi
  install_packages
  have_compose || fail "The test needs Docker Compose 2.24 or later."
}
