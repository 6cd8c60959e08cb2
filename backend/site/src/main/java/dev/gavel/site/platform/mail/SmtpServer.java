package dev.gavel.site.platform.mail;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gavel.site.platform.mail.SmtpSettings.Security;
import dev.gavel.site.platform.web.Cleaning;
import jakarta.mail.MessagingException;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeMessage;
import java.io.UnsupportedEncodingException;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLContext;
import org.springframework.mail.MailSendException;
import org.springframework.mail.javamail.JavaMailSenderImpl;
import org.springframework.mail.javamail.MimeMessageHelper;

/** Talks to the SMTP server, on a new connection each time and never past the settings' deadline. */
final class SmtpServer {
    private final SmtpSettings settings;
    private final JavaMailSenderImpl sender = new JavaMailSenderImpl();

    SmtpServer(SmtpSettings settings) {
        this.settings = settings;
        sender.setHost(settings.host());
        sender.setPort(settings.port());
        if (!settings.user().isEmpty()) {
            sender.setUsername(settings.user());
            sender.setPassword(settings.password());
        }
        sender.setJavaMailProperties(properties(settings));
    }

    /** Connects and signs in, and sends nothing. */
    Delivery check() throws InterruptedException {
        return withinDeadline(() -> {
            sender.testConnection();
            return new Delivery.Accepted();
        });
    }

    Delivery send(String recipient, MailContent content) throws InterruptedException {
        Optional<InternetAddress> to = MailAddresses.parse(recipient);
        if (to.isEmpty()) return new Delivery.Rejected("Mail cannot be sent to an address of this form.");
        return withinDeadline(() -> {
            try {
                sender.send(message(to.get(), content));
            } catch (MailSendException e) {
                // With no failed message, the server has the mail and only the goodbye went wrong.
                if (!e.getFailedMessages().isEmpty()) return SmtpFailures.of(e.getMessageExceptions()[0]);
            }
            return new Delivery.Accepted();
        });
    }

    private MimeMessage message(InternetAddress to, MailContent content)
            throws MessagingException, UnsupportedEncodingException {
        MimeMessage message = sender.createMimeMessage();
        var fields = new MimeMessageHelper(message, UTF_8.name());
        String name = Objects.requireNonNullElse(settings.from().getPersonal(), content.senderName());
        fields.setFrom(settings.from().getAddress(), Cleaning.NAME.apply(name));
        fields.setTo(to);
        fields.setSubject(Cleaning.NAME.apply(content.subject()));
        fields.setText(content.body());
        message.setContentLanguage(new String[] {content.language()});
        // Asks for no out-of-office reply (RFC 3834).
        message.setHeader("Auto-Submitted", "auto-generated");
        return message;
    }

    private Delivery withinDeadline(Callable<Delivery> talk) throws InterruptedException {
        var task = new FutureTask<>(talk);
        // Virtual, because an interrupt then closes the socket that it waits on.
        Thread.ofVirtual().name("smtp").start(task);
        try {
            return task.get(settings.deadline().toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            return SmtpFailures.of(e);
        } catch (TimeoutException _) {
            return SmtpFailures.NO_ANSWER;
        } finally {
            task.cancel(true);
        }
    }

    private static Properties properties(SmtpSettings settings) {
        var properties = new Properties();
        String timeout = String.valueOf(settings.timeout().toMillis());
        properties.put("mail.smtp.connectiontimeout", timeout);
        properties.put("mail.smtp.timeout", timeout);
        properties.put("mail.smtp.quitwait", "false");
        properties.put("mail.smtp.auth", String.valueOf(!settings.user().isEmpty()));
        properties.put("mail.smtp.ssl.enable", String.valueOf(settings.security() == Security.TLS));
        properties.put("mail.smtp.starttls.required", String.valueOf(settings.security() == Security.STARTTLS));
        properties.put("mail.smtp.ssl.checkserveridentity", "true");
        SSLContext trust = settings.trust();
        if (trust != null) {
            properties.put("mail.smtp.ssl.socketFactory", trust.getSocketFactory());
            properties.put("mail.smtp.socketFactory.fallback", "false");
        }
        // Without these two, the greeting and the Message-ID would look up this machine's name, and give it away.
        properties.put("mail.smtp.localhost", greeting(settings.siteHost()));
        properties.put("mail.from", settings.from().getAddress());
        return properties;
    }

    /** SMTP writes numeric addresses as [192.0.2.1] and [IPv6:2001:db8::1]. */
    private static String greeting(String host) {
        if (host.startsWith("[")) return "[IPv6:" + host.substring(1);
        return host.matches("[\\d.]+") ? "[" + host + "]" : host;
    }
}
