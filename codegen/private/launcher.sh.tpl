#!/bin/sh
# Runs a Python module from this program's runfiles.
python={python}
if [ -e "$0.runfiles/$python" ]; then
  RUNFILES_DIR=$0.runfiles
elif [ ! -e "${RUNFILES_DIR:-}/$python" ]; then
  # Inside another program's runfiles.
  RUNFILES_DIR=${0%.runfiles/*}.runfiles
fi
case $RUNFILES_DIR in /*) ;; *) RUNFILES_DIR=$PWD/$RUNFILES_DIR ;; esac
# An action may add import roots, which are for this program alone.
export RUNFILES_DIR PYTHONPATH={imports}"${CONFORMANCE_IMPORTS:+:$CONFORMANCE_IMPORTS}"
unset CONFORMANCE_IMPORTS PYTHONHOME
exec "$RUNFILES_DIR/$python" -BPs -X utf8 -m {main} "$@"
