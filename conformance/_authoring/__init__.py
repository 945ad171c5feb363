"""The drivers that write cases: the fuzzer and the recorder. They know no case family."""
