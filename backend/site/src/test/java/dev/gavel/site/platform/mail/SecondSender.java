package dev.gavel.site.platform.mail;

import org.springframework.context.ApplicationContext;

/** The sender of another web node, on the same database. */
public final class SecondSender implements AutoCloseable {
    private final MailDispatcher dispatcher;

    public SecondSender(ApplicationContext site) {
        dispatcher = site.getAutowireCapableBeanFactory().createBean(MailDispatcher.class);
        dispatcher.start();
    }

    @Override
    public void close() {
        dispatcher.stop();
    }
}
