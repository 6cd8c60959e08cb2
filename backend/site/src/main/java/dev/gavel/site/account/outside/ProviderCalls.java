package dev.gavel.site.account.outside;

import dev.gavel.site.platform.admission.RequestTurn;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Talks to one provider within a deadline. A socket's own timeouts would not do: they start again with each byte, and
 * do not cover looking up a name or every handshake.
 */
public final class ProviderCalls {
    private static final int AT_ONCE = 32;
    private static final Duration USUAL_WAIT = Duration.ofMillis(250);

    private final Semaphore places = new Semaphore(AT_ONCE, true);
    private final Duration timeout;

    public ProviderCalls(Duration timeout) {
        this.timeout = timeout;
    }

    /** Whatever goes wrong becomes a {@link ProviderFailure}. */
    public <T> T call(Callable<T> work) {
        var task = new FutureTask<T>(() -> {
            places.acquire();
            try {
                return work.call();
            } finally {
                places.release();
            }
        });
        // Interrupting a virtual thread closes the socket that it waits on.
        Thread.startVirtualThread(task);
        try {
            return await(task);
        } catch (TimeoutException _) {
            throw new ProviderFailure("It did not answer in " + timeout.toSeconds() + " s.");
        } catch (ExecutionException e) {
            throw ProviderFailure.of(e);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new ProviderFailure("The wait for it was interrupted.");
        } finally {
            task.cancel(true);
        }
    }

    private <T> T await(FutureTask<T> task) throws InterruptedException, ExecutionException, TimeoutException {
        try {
            return task.get(USUAL_WAIT.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException _) {
            // Those who sign in by other ways must not queue behind a provider that hangs.
            RequestTurn.endCurrent();
            return task.get(timeout.minus(USUAL_WAIT).toMillis(), TimeUnit.MILLISECONDS);
        }
    }
}
