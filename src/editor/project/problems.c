// The list of problems that the editor shows: those of the last check, and of changes from outside.
#include "editor/project/inside.h"

static void add_problem(Project *project, ProblemLevel level, const char *file, int line,
                        const char *message) {
    arrput(project->problems,
           ((Problem){level, text_copy(&project->problem_text, project_name_of_path(project, file)),
                      line, text_copy(&project->problem_text, message)}));
}

static void add_problems(Project *project, ProblemLevel level) {
    array_each (problem, project->checked->problems.items)
        if (problem->level == level)
            add_problem(project, level, problem->file, problem->line, problem->message);
}

void problems_gather(Project *project) {
    array_clear(project->problems);
    arena_reset(&project->problem_text);
    const Error *refusal = &project->refusal;
    if (project->checked)
        add_problems(project, PROBLEM_ERROR);
    else
        add_problem(project, PROBLEM_ERROR, refusal->file, refusal->line, refusal->message);
    each_document (document, project)
        if (document->disputed && document->dispute)
            add_problem(project, PROBLEM_WARNING, document->name, document->dispute->line,
                        text_format(&project->problem_text,
                                    "was changed outside and %s; the last good version is in use",
                                    document->dispute->message));
    if (project->checked)
        add_problems(project, PROBLEM_WARNING);
}
