# Sourced by ./play and ./check from the project's root: `prepare TARGET` installs TARGET into .venv,
# unless it is there already and pyproject.toml has not changed since.

find_python() {
  for name in python3 python3.14 python3.13 python3.12 python3.11 python; do
    if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      "$name" -c 'import sys; print(sys.executable)'
      return
    fi
  done
  echo "Eightsuits needs Python 3.11 or later: https://www.python.org/downloads/" >&2
  return 1
}

prepare() {
  stamp=".venv/installed-$1"
  wanted="$(pwd) $(cksum <pyproject.toml)"
  if [ -x .venv/bin/python ] && [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ]; then
    return
  fi
  echo "Installing into .venv. This happens once." >&2
  # An environment that was moved, or lost its Python, is made again.
  if [ ! -x .venv/bin/python ] || [ "$(cat .venv/made-in 2>/dev/null)" != "$(pwd)" ]; then
    python=$(find_python) || exit 2
    rm -rf .venv
    if command -v uv >/dev/null; then
      uv venv --quiet --python "$python" .venv
    elif ! "$python" -m venv .venv; then
      rm -rf .venv
      echo "Python could not make an environment. On Debian or Ubuntu: sudo apt install python3-venv" >&2
      exit 2
    fi
    pwd >.venv/made-in
  fi
  if command -v uv >/dev/null; then
    # The system's certificates, as pip uses, so that a company proxy works. Older uv has the other name.
    UV_SYSTEM_CERTS=1 UV_NATIVE_TLS=1 uv pip install --quiet --python .venv/bin/python --editable "$2"
  else
    .venv/bin/python -m pip --version >/dev/null 2>&1 || .venv/bin/python -m ensurepip >/dev/null
    .venv/bin/python -m pip install --quiet --disable-pip-version-check --editable "$2"
  fi
  # As an ordinary install does, so that starting is quick even where Python may not cache byte code.
  .venv/bin/python -m compileall -q src
  echo "$wanted" >"$stamp"
}

# Installs the packages in package-lock.json, unless they are there already. Fails without Node.
prepare_node() {
  command -v npm >/dev/null || return 1
  if ! cmp -s package-lock.json node_modules/.installed; then
    npm ci --silent || exit 2
    cp package-lock.json node_modules/.installed
  fi
}

# Runs each line of its input as a command, so many at once. Shows the output of those that fail, and then fails.
side_by_side() {
  # shellcheck disable=SC2016
  tr '\n' '\0' | xargs -0 -n 1 -P "$1" sh -c '
    said=$(sh -c "$0" 2>&1 </dev/null) && echo "ok      $0" || { printf "FAILED  %s\n%s\n" "$0" "$said"; exit 1; }'
}
