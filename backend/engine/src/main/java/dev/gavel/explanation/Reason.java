package dev.gavel.explanation;

import static dev.gavel.explanation.ArgumentKind.CHOICES;
import static dev.gavel.explanation.ArgumentKind.MILLISECONDS;
import static dev.gavel.explanation.ArgumentKind.SIZE;
import static dev.gavel.explanation.ArgumentKind.SIZE_ROUNDED_UP;
import static dev.gavel.explanation.ArgumentKind.TEXT;
import static dev.gavel.explanation.ArgumentKind.TOKEN;

import java.util.List;
import java.util.stream.Stream;

/** Every sentence that the engine says to a solver. The names, and the order of each one's arguments, are stored. */
@SuppressWarnings("ImmutableEnumChecker") // The list is immutable.
public enum Reason {
    // How a run ended.
    EXITED("The program exited with code %s.", TEXT),
    NOT_STARTED("The program could not be started: %s.", TEXT),
    STOPPED("The program was stopped by the judge."),
    CPU_LIMIT("The program used more than its %s of CPU time.", MILLISECONDS),
    WALL_LIMIT("The program was still sleeping or waiting after %s of real time.", MILLISECONDS),
    MEMORY_LIMIT("The program needed more than its %s of memory.", SIZE_ROUNDED_UP),
    OUTPUT_LIMIT("The program printed more than the %s allowed.", SIZE_ROUNDED_UP),
    FILES_LIMIT("The program wrote more to files than the %s allowed.", SIZE_ROUNDED_UP),
    SIGILL(
            "The program hit an illegal instruction (SIGILL), often from a function that ends without returning its value."),
    SIGTRAP("The program hit a trap (SIGTRAP), often from undefined behaviour such as a missing return."),
    SIGABRT("The program aborted (SIGABRT), often from a failed assertion, an uncaught exception or a damaged heap."),
    SIGBUS("The program had a bus error (SIGBUS): it used a misaligned or unmapped address."),
    SIGFPE("The program had an arithmetic error (SIGFPE), usually an integer division by zero."),
    SIGKILL("The program was killed (SIGKILL)."),
    SIGSEGV("The program had a segmentation fault (SIGSEGV), often from an index out of bounds or a null pointer."),
    SIGPIPE("The program wrote to a closed pipe (SIGPIPE)."),
    SIGALRM("The program was ended by its own alarm (SIGALRM)."),
    SIGTERM("The program was terminated (SIGTERM)."),
    SIGSYS("The program made a system call that is not allowed (SIGSYS)."),
    OTHER_SIGNAL("The program was ended by signal %s.", TEXT),
    SECRET_ERROR("The program crashed or ended with an error. The exit code or signal is shown only on samples."),
    NO_OUTPUT_FILE("The program did not write the file %s.", TEXT),
    OUTPUT_FILE_LIMIT("The program wrote more to %s than the %s allowed.", TEXT, SIZE_ROUNDED_UP),
    VOID_MAIN("Its main must return 0: write int main, not void main."),
    FLUSH("Does it flush its output after each line that the judge must read?"),

    // Where an output departs from the answer.
    TOKEN_DIFFERS("Line %s: expected %s but found %s.", TEXT, TOKEN, TOKEN),
    NUMBER_DIFFERS("Line %s: expected %s but found %s, which is not within the tolerance.", TEXT, TOKEN, TOKEN),
    SPACE_DIFFERS(
            "Line %s: expected %s but found %s. White space must match exactly in this problem.", TEXT, TOKEN, TOKEN),
    OUTPUT_ENDED("The output ends too soon: line %s of the answer has %s.", TEXT, TOKEN),

    // Dialogues.
    WANTS_MORE_INPUT("The program was waiting for more input than there is."),
    INPUT_LEFT_OVER("The program ended before it had read every line."),
    CASE_OR_SPACING("Only letter case or spacing differs."),

    // Output-only problems.
    TAKES_PROGRAM("This problem takes a program, not its outputs."),
    SAMPLE_NEEDS_NO_OUTPUT("A sample needs no output."),
    NOT_HANDED_IN("%s was not handed in.", TEXT),
    HANDED_IN_TOO_BIG("The file is bigger than %s.", SIZE_ROUNDED_UP),
    HANDED_IN("The output is %s.", TEXT),

    // Pipelines.
    NOT_RUN("It was not run, since an earlier step had failed."),
    ALL_TESTS_TOO_SLOW("The tests together took too long."),
    ALL_TESTS_TOO_BIG("The tests together wrote too much."),
    TEST_DOES_NOT_BUILD("The program does not build with this test."),
    FILES_NOT_ADDED("The program could not add %s.", TEXT),
    LANGUAGE_NOT_TAKEN("This problem takes only: %s.", TEXT),
    FILE_NAME_NEEDED("One of the files must be called %s.", TEXT),
    /** Its sentence has a cause. */
    BUILD_STEP_FAILED("The build %s."),

    // Builds.
    SOURCE_LIMIT("The source code is %s, and this problem allows %s.", SIZE_ROUNDED_UP, SIZE_ROUNDED_UP),
    SOURCE_FILE_LIMIT("%s is over the limit of %s for a source file.", TEXT, SIZE),
    NO_SOURCE("There is no %s source: no file's name ends in %s", TEXT, CHOICES),
    SAME_CLASS_TWICE("Two files hold the class of %s; one of them is %s.", TEXT, TEXT),
    WIDE_ENCODING("%s is saved as %s. Save it as UTF-8.", TEXT, TEXT),
    WRONG_ENCODING("Line %s of %s is not %s. Save the file as %3$s.", TEXT, TEXT, TEXT),
    UNDECLARED_ENCODING(
            "Line %s of %s is not %s. Save the file as %3$s, or declare its encoding in its first line.",
            TEXT, TEXT, TEXT),
    START_UNCLEAR("It is not clear which of %s starts the program.", TEXT),
    START_UNNAMED("It is not clear which of %s starts the program. Name that file %s.", TEXT, CHOICES),
    BAD_CLASS_FILE("%s is not a class file that can be read.", TEXT),
    NO_MAIN_METHOD("The program has no main method to start from."),
    SEVERAL_MAIN_METHODS("Each of %s has a main method. Name the class or file to start from Main.", TEXT),
    ODD_MAIN_CLASS("The main class needs a plainer name."),
    NO_PROGRAM_MADE("The build made no program."),
    GLOBALS_LIMIT("The program's global variables exceed the linker's limit of 2 GiB."),
    BUILD_EXITED("The build failed with status %s.", TEXT),
    COMPILER_CRASHED("The compiler crashed with signal %s.", TEXT),
    BUILD_CPU_LIMIT("The build exceeded its time limit of %s.", MILLISECONDS),
    BUILD_WALL_LIMIT("The build exceeded its elapsed time limit of %s.", MILLISECONDS),
    BUILD_MEMORY_LIMIT("The build exceeded its memory limit of %s.", SIZE),
    BUILD_OUTPUT_LIMIT("The build exceeded its output limit of %s.", SIZE),
    BUILD_FILES_LIMIT("The build exceeded its file size limit of %s.", SIZE),
    MESSAGES_CUT("The messages reached their limit of %s; the rest is left out.", SIZE);

    private final String english;
    private final List<ArgumentKind> argumentKinds;

    Reason(String english, ArgumentKind... argumentKinds) {
        this.english = english;
        this.argumentKinds = List.of(argumentKinds);
    }

    /** Each argument is what its {@link ArgumentKind} says. */
    public Sentence with(Object... arguments) {
        return new Sentence(this, Stream.of(arguments).map(String::valueOf).toList(), null);
    }

    /** For a reason that takes no arguments. */
    public Sentence sentence() {
        return with();
    }

    public List<ArgumentKind> argumentKinds() {
        return argumentKinds;
    }

    String english(List<String> worded) {
        return english.formatted(worded.toArray());
    }
}
