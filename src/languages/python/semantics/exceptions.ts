// Python's built-in exceptions, since what an `except` clause catches depends on how they descend from each other.
const CHILDREN: Record<string, string> = {
  BaseException: "Exception GeneratorExit KeyboardInterrupt SystemExit",
  Exception:
    "ArithmeticError AssertionError AttributeError BufferError EOFError ImportError LookupError MemoryError NameError OSError ReferenceError RuntimeError StopAsyncIteration StopIteration SyntaxError SystemError TypeError ValueError Warning",
  ArithmeticError: "FloatingPointError OverflowError ZeroDivisionError",
  Warning:
    "BytesWarning DeprecationWarning EncodingWarning FutureWarning ImportWarning PendingDeprecationWarning ResourceWarning RuntimeWarning SyntaxWarning UnicodeWarning UserWarning",
  OSError:
    "BlockingIOError ChildProcessError ConnectionError FileExistsError FileNotFoundError InterruptedError IsADirectoryError NotADirectoryError PermissionError ProcessLookupError TimeoutError",
  SyntaxError: "IndentationError",
  LookupError: "IndexError KeyError",
  ImportError: "ModuleNotFoundError",
  RuntimeError: "NotImplementedError RecursionError",
  NameError: "UnboundLocalError",
  ValueError: "UnicodeError",
  ConnectionError: "BrokenPipeError ConnectionAbortedError ConnectionRefusedError ConnectionResetError",
  IndentationError: "TabError",
  UnicodeError: "UnicodeDecodeError UnicodeEncodeError UnicodeTranslateError",
};

const PARENTS = new Map(
  Object.entries(CHILDREN).flatMap(([parent, names]) => names.split(" ").map((name) => [name, parent] as const)),
);

export function exceptionBases(id: string): string[] | undefined {
  const parent = PARENTS.get(id);
  return parent ? [parent] : id === "BaseException" ? [] : undefined;
}
