// Work shared among threads. The main thread submits and collects; workers only run. Where there
// are no workers, the main thread runs jobs while it waits or has time to spare, so callers need
// no second path. Jobs finish in any order: merge their results in a fixed one.
#pragma once

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

enum { JOBS_MAX_THREADS = 64 };

// Make it the first member of the task's own struct, which must not move or die until it is done.
typedef struct Job {
    void (*run)(struct Job *job);
    bool (*step)(struct Job *job); // of one that runs apart
    struct Job *next;
    atomic_bool done;
} Job;

// Sets the number of threads, the caller included; 0 means one for each processor.
void jobs_start(int threads);
// Finishes what is queued and ends the workers.
void jobs_stop(void);
int jobs_thread_count(void);

void job_submit(Job *job, void (*run)(Job *job));
// Like job_submit, but ahead of everything that is waiting.
void job_submit_first(Job *job, void (*run)(Job *job));
// For a long job that no frame should be held up by. `step` does a little of it, and returns true
// after the last. The main thread never picks it up while there are workers, and with none gives it
// under a millisecond in each call of jobs_help.
void job_submit_apart(Job *job, bool (*step)(Job *job));
// For a job that may call on the host's JSON, XML, zip, WebP or JavaScript. A browser keeps those
// from its workers, so where it has any, the job is done at once. With no workers it goes first,
// since the player is waiting to see it.
void job_submit_hosted(Job *job, void (*run)(Job *job));
bool job_is_done(const Job *job);
// Runs queued jobs until this one is done.
void job_wait(const Job *job);
// Runs queued jobs here until none is left or the time is up; at least one, if there is one.
void jobs_help(double seconds);

// Calls `each` for every index below `count`, on all threads, and returns when all are done.
void jobs_for(int count, void (*each)(void *context, int index), void *context);

typedef pthread_mutex_t Lock;
void lock_init(Lock *lock);
void lock_destroy(Lock *lock);
void lock_take(Lock *lock);
void lock_release(Lock *lock);
