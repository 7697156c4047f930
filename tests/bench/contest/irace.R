# Runs irace for remote_peers.py, which plays each "play" line and sends back
# its loss. Arguments: the parameters in irace's format, the baseline,
# experiments, instances, the seed.
arguments <- commandArgs(trailingOnly = TRUE)
parameters <- irace::readParameters(text = arguments[1])
baseline <- irace::readConfigurationsFile(
  text = arguments[2], parameters = parameters
)
replies <- file("stdin", "r")

say <- function(word, instance, configuration) {
  cat(word, instance, unlist(configuration[parameters$names]), "\n")
  flush(stdout())
}

play <- function(experiment, scenario) {
  say("play", experiment$instance, experiment$configuration)
  list(cost = as.numeric(readLines(replies, n = 1)))
}

instances <- as.integer(arguments[4])
scenario <- irace::defaultScenario(list(
  targetRunner = play,
  instances = seq_len(instances) - 1,
  initConfigurations = baseline,
  maxExperiments = as.integer(arguments[3]),
  seed = as.integer(arguments[5]),
  logFile = "",
  quiet = TRUE
))
say("answer", 0, irace::irace(scenario, parameters)[1, ])
