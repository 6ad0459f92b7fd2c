#include "support/check.h"

#include "host/clock.h"
#include "host/jobs.h"

enum { TASKS = 2000, STEPS = 5 };

typedef struct Task {
    Job job;
    int steps, runs, turn;
} Task;

static atomic_int turns;

static void run_task(Job *job) {
    Task *task = (Task *)job;
    task->runs++;
    task->turn = atomic_fetch_add(&turns, 1);
}

static bool step_task(Job *job) {
    if (++((Task *)job)->steps < STEPS)
        return false;
    run_task(job);
    return true;
}

// Each step outlasts a turn.
static bool step_slowly(Job *job) {
    for (double until = clock_seconds() + 0.001; clock_seconds() < until;) {
    }
    return step_task(job);
}

static void count_visit(void *visits, int index) {
    ((int *)visits)[index]++;
}

TEST(every_job_and_index_runs_once_on_any_thread_count) {
    for (int threads = 1; threads <= 8; threads *= 2) {
        jobs_start(threads);
        assert_int_equal(jobs_thread_count(), threads);
        Task *tasks = ARENA_NEW(test_arena(), Task, TASKS);
        int *visits = ARENA_NEW(test_arena(), int, TASKS);
        for (int i = 0; i < TASKS; i++)
            if (i % 6 == 3)
                job_submit_apart(&tasks[i].job, step_task);
            else
                (i % 3 ? job_submit : job_submit_first)(&tasks[i].job, run_task);
        jobs_for(0, count_visit, NULL);
        jobs_for(TASKS, count_visit, visits);
        for (int i = 0; i < TASKS; i++) {
            job_wait(&tasks[i].job);
            assert_true(tasks[i].runs == 1 && visits[i] == 1);
        }
    }
    jobs_stop();
}

TEST(an_urgent_job_overtakes_and_stopping_finishes_the_rest) {
    jobs_start(1);
    Task tasks[3] = {0};
    job_submit(&tasks[0].job, run_task);
    job_submit(&tasks[1].job, run_task);
    job_submit_first(&tasks[2].job, run_task);
    jobs_help(0);
    assert_true(job_is_done(&tasks[2].job) && !job_is_done(&tasks[0].job));
    jobs_stop();
    assert_true(tasks[2].turn < tasks[0].turn && tasks[0].turn < tasks[1].turn);
}

TEST(with_no_workers_a_long_job_is_spread_over_frames_and_holds_up_no_other) {
    jobs_start(1);
    Task slow = {0}, left = {0}, usual = {0};
    job_submit_apart(&slow.job, step_slowly);
    job_submit(&usual.job, run_task);
    job_wait(&usual.job);
    assert_int_equal(slow.steps, 0);
    for (int frames = 1; !job_is_done(&slow.job); frames++) {
        jobs_help(1);
        assert_true(slow.steps <= frames);
    }
    job_submit_apart(&left.job, step_task);
    jobs_stop();
    assert_true(slow.runs == 1 && left.runs == 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_workers_a_long_job_is_spread_over_frames_and_holds_up_no_other),
        cmocka_unit_test(every_job_and_index_runs_once_on_any_thread_count),
        cmocka_unit_test(an_urgent_job_overtakes_and_stopping_finishes_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
