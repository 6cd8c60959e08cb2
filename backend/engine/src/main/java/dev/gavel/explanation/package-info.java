/**
 * What the engine tells a solver of a result. A {@link dev.gavel.explanation.Reason} holds the English of one sentence,
 * and a {@link dev.gavel.explanation.Sentence} is a reason with its arguments. Results keep their sentences beside the
 * English text, so that a page can say them in its reader's language.
 */
@NullMarked
package dev.gavel.explanation;

import org.jspecify.annotations.NullMarked;
