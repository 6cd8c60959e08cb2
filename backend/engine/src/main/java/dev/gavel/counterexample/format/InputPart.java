package dev.gavel.counterexample.format;

/** What a block's rows are made of, in the order of the file. */
public sealed interface InputPart permits InputField, InputBlock, InputPart.LineEnd {
    record LineEnd() implements InputPart {}
}
