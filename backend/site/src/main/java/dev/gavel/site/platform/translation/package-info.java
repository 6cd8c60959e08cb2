/**
 * The languages in which the site speaks. It knows no feature.
 *
 * <p>Texts are in {@code messages/<feature>/<language>.properties} of the templates' module, in ICU's MessageFormat. An
 * admin adds a language, or rewords one, with a file in {@code GAVEL_TRANSLATIONS}. What a language lacks is shown in
 * English.
 *
 * <p>{@link dev.gavel.site.platform.translation.PageLanguages} picks a request's language from the reader's cookie or
 * their browser's list, and so needs no database. The language is Spring's {@code LocaleContext} for the request.
 *
 * <ul>
 *   <li>A template writes {@code #{key}} or {@code #{key(argument)}}. A text with markup has a key that ends in {@code
 *       .html}, and is shown by {@code th:utext="${formats.html('key.html', argument)}"}, which escapes the arguments.
 *   <li>Java calls {@link dev.gavel.site.platform.translation.Messages#text}. The result is for one reader, so it
 *       belongs in no constant, shared cache or table.
 *   <li>A constraint names its text as {@code message = "{key}"}.
 *   <li>A script calls {@code text} of {@code messages.js}, which has the keys that start with {@code script.}.
 * </ul>
 */
@ApplicationModule
@NullMarked
package dev.gavel.site.platform.translation;

import org.jspecify.annotations.NullMarked;
import org.springframework.modulith.ApplicationModule;
