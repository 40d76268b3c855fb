"""Keeps many parts of the interpreter busy with the standard library's own source."""

import ast
import difflib
import inspect
import pickle
import pydoc
import tarfile
import typing

for module in (ast, difflib, inspect, pickle, pydoc, tarfile, typing):
    source = inspect.getsource(module)
    tree = pickle.loads(pickle.dumps(ast.parse(source)))
    rewritten = ast.unparse(tree)
    compile(rewritten, module.__name__, "exec")
    difflib.SequenceMatcher(a=source.splitlines(), b=rewritten.splitlines()).ratio()
