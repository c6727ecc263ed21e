//go:build unix

package check

import (
	"os/exec"
	"syscall"
)

// runWithChildren runs cmd in a process group of its own, and leaves none of the group running.
func runWithChildren(cmd *exec.Cmd) error {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	killGroup := func() error {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // fails when all have ended already
		return nil
	}
	cmd.Cancel = killGroup
	if err := cmd.Start(); err != nil {
		return err
	}
	err := cmd.Wait()
	_ = killGroup()
	return err
}
