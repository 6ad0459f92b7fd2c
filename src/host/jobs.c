#include "host/jobs.h"

#include "base/maths.h"
#include "host/clock.h"

#include <unistd.h>

#define APART_TURN_SECONDS 0.0005

static struct {
    Lock lock;
    pthread_cond_t queued, finished;
    Job *first, *last;
    Job *apart; // for workers alone, if there are any
    pthread_t workers[JOBS_MAX_THREADS];
    int worker_count;
    bool stopping;
} pool = {.lock = PTHREAD_MUTEX_INITIALIZER,
          .queued = PTHREAD_COND_INITIALIZER,
          .finished = PTHREAD_COND_INITIALIZER};

void lock_init(Lock *lock) {
    pthread_mutex_init(lock, NULL);
}

void lock_destroy(Lock *lock) {
    pthread_mutex_destroy(lock);
}

void lock_take(Lock *lock) {
    pthread_mutex_lock(lock);
}

void lock_release(Lock *lock) {
    pthread_mutex_unlock(lock);
}

// Called with the pool locked, which it lets go of while the job runs.
static bool run_next(Job **queue) {
    Job *job = *queue;
    if (!job)
        return false;
    *queue = job->next;
    lock_release(&pool.lock);
    job->run(job);
    lock_take(&pool.lock);
    atomic_store(&job->done, true);
    pthread_cond_broadcast(&pool.finished);
    return true;
}

static void *work(void *unused) {
    lock_take(&pool.lock);
    while (pool.apart || pool.first || !pool.stopping)
        if (!run_next(pool.apart ? &pool.apart : &pool.first))
            pthread_cond_wait(&pool.queued, &pool.lock);
    lock_release(&pool.lock);
    return unused;
}

void jobs_start(int threads) {
    jobs_stop();
    threads = int_min(threads > 0 ? threads : (int)sysconf(_SC_NPROCESSORS_ONLN), JOBS_MAX_THREADS);
    // A host may refuse threads, as a plain web page does. The main thread then does the work.
    while (pool.worker_count < threads - 1 &&
           pthread_create(&pool.workers[pool.worker_count], NULL, work, NULL) == 0)
        pool.worker_count++;
}

void jobs_stop(void) {
    jobs_help(INFINITY);
    lock_take(&pool.lock);
    while (run_next(&pool.apart)) {
    }
    pool.stopping = true;
    pthread_cond_broadcast(&pool.queued);
    lock_release(&pool.lock);
    while (pool.worker_count > 0)
        pthread_join(pool.workers[--pool.worker_count], NULL);
    pool.stopping = false;
}

int jobs_thread_count(void) {
    return pool.worker_count + 1;
}

static void enqueue(Job *job, void (*run)(Job *job), bool at_front) {
    job->run = run;
    atomic_store(&job->done, false);
    lock_take(&pool.lock);
    job->next = at_front ? pool.first : NULL;
    if (at_front || !pool.first)
        pool.first = job;
    else
        pool.last->next = job;
    if (!job->next)
        pool.last = job;
    pthread_cond_signal(&pool.queued);
    lock_release(&pool.lock);
}

void job_submit(Job *job, void (*run)(Job *job)) {
    enqueue(job, run, false);
}

void job_submit_first(Job *job, void (*run)(Job *job)) {
    enqueue(job, run, true);
}

static void run_steps(Job *job) {
    while (!job->step(job)) {
    }
}

void job_submit_apart(Job *job, bool (*step)(Job *job)) {
    job->run = run_steps;
    job->step = step;
    atomic_store(&job->done, false);
    lock_take(&pool.lock);
    job->next = pool.apart;
    pool.apart = job;
    pthread_cond_signal(&pool.queued);
    lock_release(&pool.lock);
}

void job_submit_hosted(Job *job, void (*run)(Job *job)) {
#ifdef __EMSCRIPTEN__
    if (pool.worker_count > 0) {
        run(job);
        atomic_store(&job->done, true);
        return;
    }
#endif
    enqueue(job, run, pool.worker_count == 0);
}

bool job_is_done(const Job *job) {
    return atomic_load(&job->done);
}

void job_wait(const Job *job) {
    lock_take(&pool.lock);
    while (!job_is_done(job))
        if (!run_next(pool.worker_count == 0 && job->run == run_steps ? &pool.apart : &pool.first))
            pthread_cond_wait(&pool.finished, &pool.lock);
    lock_release(&pool.lock);
}

// With no workers, nothing else touches the queue.
static void take_turn_apart(void) {
    double deadline = clock_seconds() + APART_TURN_SECONDS;
    for (Job *job; (job = pool.apart) && clock_seconds() < deadline;)
        if (job->step(job)) {
            pool.apart = job->next;
            atomic_store(&job->done, true);
        }
}

void jobs_help(double seconds) {
    if (pool.worker_count == 0)
        take_turn_apart();
    double deadline = clock_seconds() + seconds;
    lock_take(&pool.lock);
    while (run_next(&pool.first) && clock_seconds() < deadline) {
    }
    lock_release(&pool.lock);
}

typedef struct Loop {
    void (*each)(void *context, int index);
    void *context;
    int count;
    atomic_int next;
} Loop;

typedef struct LoopJob {
    Job job;
    Loop *loop;
} LoopJob;

static void run_loop(Job *job) {
    Loop *loop = ((LoopJob *)job)->loop;
    for (int index; (index = atomic_fetch_add(&loop->next, 1)) < loop->count;)
        loop->each(loop->context, index);
}

void jobs_for(int count, void (*each)(void *context, int index), void *context) {
    Loop loop = {.each = each, .context = context, .count = count};
    LoopJob shares[JOBS_MAX_THREADS];
    int share_count = int_min(count, jobs_thread_count());
    for (int i = 0; i < share_count; i++) {
        shares[i].loop = &loop;
        job_submit_first(&shares[i].job, run_loop);
    }
    for (int i = 0; i < share_count; i++)
        job_wait(&shares[i].job);
}
