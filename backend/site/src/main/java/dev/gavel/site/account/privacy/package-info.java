/**
 * Downloading a person's data, and erasing their account. Each feature takes its part through a {@link
 * dev.gavel.site.account.PersonalData} bean.
 *
 * <p>{@code AccountEraser} does an erasure in one transaction. It locks the account, reads the names that the person
 * goes by, rewords the audit log, calls the features, and turns the account's row into a placeholder. Rows that only
 * refer to the account, such as runs and ratings, stay as they are, and so standings do.
 *
 * <p>A name in a text is found in two ways. Where the site wrote the text, {@code AuditRewording} knows the place of
 * each name, and so copes with a username like {@code a}. Where a person typed it, {@code NameReplacer} replaces only
 * what is unlikely to be anything but this person's name.
 *
 * <p>{@code DataDownloads} streams the zip.
 */
@NullMarked
package dev.gavel.site.account.privacy;

import org.jspecify.annotations.NullMarked;
