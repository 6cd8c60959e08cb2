package dev.gavel.site.account.mail;

import dev.gavel.site.account.AccountDetails;
import dev.gavel.site.platform.branding.CurrentSite;
import dev.gavel.site.platform.mail.MailContent;
import dev.gavel.site.platform.mail.OutgoingMail;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.translation.PageLanguage;
import dev.gavel.site.platform.translation.PageLanguages;
import dev.gavel.site.platform.web.PublicUrl;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Puts a mail in its reader's language: the one that they chose, or else that of the request. */
@Component
class MailWording {
    private final AccountDetails details;
    private final PageLanguages languages;
    private final CurrentSite site;
    private final PublicUrl publicUrl;

    MailWording(AccountDetails details, PageLanguages languages, CurrentSite site, PublicUrl publicUrl) {
        this.details = details;
        this.languages = languages;
        this.site = site;
        this.publicUrl = publicUrl;
    }

    /** Both messages get the site's name as {@code {0}}, and these arguments from {@code {1}} on. */
    MailContent of(OutgoingMail mail, String subjectKey, String bodyKey, Object... arguments) {
        PageLanguage language = Optional.ofNullable(details.of(mail.accountId()).language())
                .flatMap(languages::find)
                .or(() -> languages.find(mail.language()))
                .orElseGet(Messages::language);
        String name = site.name();
        Object[] all = Stream.concat(Stream.of(name), Stream.of(arguments)).toArray();
        String body = language.text(bodyKey, all) + "\n\n-- \n" + name + "\n" + publicUrl.resolve("/") + "\n";
        return new MailContent(name, language.tag(), language.text(subjectKey, all), body);
    }
}
