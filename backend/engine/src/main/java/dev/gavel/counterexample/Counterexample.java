package dev.gavel.counterexample;

import dev.gavel.blob.Blob;
import dev.gavel.grading.result.TestResult;

/**
 * An input on which a program is proved to fail. Its blobs are in the sandboxes' cache.
 *
 * @param answer what an accepted solution prints, or the test's own answer if the input is a test
 * @param output what the program prints
 * @param result WA or RTE, told in detail as for a sample; {@link TestResult#forSubmitter} leaves out what is for staff
 * @param validated whether input validators accepted it; if not, it only keeps to what the tests show
 * @param likeTest the name of the test whose checker flags and validator arguments it was judged with; for staff
 */
public record Counterexample(
        Blob input, Blob answer, Blob output, TestResult result, boolean validated, String likeTest) {}
