package check

import (
	"os/exec"
	"strconv"
)

// runWithChildren runs cmd, and ends its children too if it has to be ended.
func runWithChildren(cmd *exec.Cmd) error {
	cmd.Cancel = func() error {
		if exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(cmd.Process.Pid)).Run() != nil {
			return cmd.Process.Kill()
		}
		return nil
	}
	return cmd.Run()
}
