/**
 * Reads the files in which ICPC and DOMjudge describe a contest, with no database and no clock.
 *
 * <p>{@code FileDecoder} turns YAML, JSON and TSV alike into lists of maps that know their lines, so one reader serves all
 * spellings of a kind of file. {@code ContestDescription} is the result. A fault never stops the reading: it is added to
 * the {@code Remarks}, so that one preview shows them all. An empty text stands for what a file does not say.
 */
@NullMarked
package dev.gavel.site.contest.imports.files;

import org.jspecify.annotations.NullMarked;
