package dev.gavel.site.contest.imports.plan;

/**
 * What the importer says of accounts that exist already.
 *
 * @param trustAccounts whether those in doubt belong to the people that the files mean
 * @param replacePasswords whether those that can get the file's password, or a generated one, are to
 * @param seen the {@link ImportPreview#stamp} that these choices are about; empty for whatever there is
 */
public record ImportChoices(boolean trustAccounts, boolean replacePasswords, String seen) {
    public static final ImportChoices NONE = new ImportChoices(false, false, "");
}
